import { createParser } from "@coreai/streaming";
import { after, head, newId, type Scope } from "@coreai/tools";
import type { AgentState } from "./agent-state.ts";
import { budgetOf, type Cut, estimatePrompt, planCut, stillHolds } from "./compaction.ts";
import type { OpenBackend } from "./connection.ts";
import type { Conversation } from "./conversation.ts";
import type { Failure } from "./events.ts";
import { failureOf, toError } from "./failure.ts";
import { publish } from "./host.ts";
import { gistsOf } from "./summary.ts";
import { estimateUsage, noUsage, type Usage, withCost } from "./usage.ts";

// What idle time does ahead of a compaction, so that no player waits for one.

/** The compaction to prepare, if one is near and there is anything to prepare. */
export function nextCut(
  agent: AgentState,
  conversation: Conversation,
  { info }: OpenBackend,
): Cut | undefined {
  const { content } = conversation;
  if (stillHolds(conversation.nextCut, content)) return conversation.nextCut;
  const { full, early, target, summary } = budgetOf(agent, info);
  const size = estimatePrompt(agent, content) + content.surplus;
  // It leaves room for the turns that may come before it is ready.
  const goal = { summary, target: target - (2 * (full - early)) / 3, full: Number.POSITIVE_INFINITY };
  conversation.nextCut = size > early ? planCut(agent, content, size, goal) : undefined;
  return conversation.nextCut;
}

/** Has the model write a cut's summary. If it fails or writes nothing, the summary by rule stays. */
export async function retell(
  agent: AgentState,
  scope: Scope,
  cut: Cut,
  { backend, info }: OpenBackend,
  controller: AbortController,
): Promise<void> {
  const { host } = agent;
  const conversation = agent.conversationOf(scope);
  const { summary, compactions } = conversation.content;
  const gists = [...summary, ...gistsOf(cut.dropped, agent.tools)];
  const maxTokens = Math.ceil(budgetOf(agent, info).summary);
  const record = gists.map(({ text }) => text).join("\n");
  const wish = `Sum that up for yourself in under ${Math.ceil(maxTokens * 0.6)} words. Keep every name, number, promise and deed, and add nothing.`;
  const parser = createParser({ tools: [] });
  const events = [];
  const started = performance.now();
  const stopTimer = after(host.limits.turnMs, () => controller.abort());
  let counted: Usage | undefined;
  let error: Failure | undefined;

  try {
    host.allowance.checkTokens(scope.player);
    for await (const event of backend.generate({
      system: agent.system,
      messages: [
        { role: "note", source: "summary", text: record },
        { role: "user", content: [{ type: "text", text: wish }], player: scope.player },
      ],
      ...{ tools: [], allowed: [], toolChoice: "none", speech: true, reasoning: "off", maxTokens },
      cacheKey: conversation.cacheKey({ compactions: compactions + 1 }),
      priority: "background",
      signal: controller.signal,
    })) {
      counted = event.usage ?? counted;
      if (event.type === "text" || event.type === "speech") events.push(...parser.push(event.text));
      if (events.length > 8 * maxTokens) break;
    }
    events.push(...parser.end());
  } catch (thrown) {
    controller.signal.throwIfAborted();
    events.length = 0;
    error = failureOf(toError(thrown, "server"));
  } finally {
    stopTimer();
  }

  const spoken = events.slice(events.findLastIndex(({ type }) => type === "retract") + 1);
  const said = spoken.map((event) => (event.type === "text" ? event.text : "")).join("");
  const text = head(said.trim(), 4 * maxTokens).toWellFormed();
  const players = [...new Set(gists.flatMap((gist) => gist.players))];
  // Its weight carries it through several compactions by rule.
  Object.assign(cut, { retold: true }, text && { summary: [{ text, weight: 9, players }] });

  const usage = withCost(
    counted ?? (error ? noUsage : estimateUsage(record.length, said.length)),
    host.options.prices?.[info.id],
  );
  host.allowance.spendTokens(scope.player, usage.inputTokens + usage.outputTokens);
  const ms = performance.now() - started;
  publish(host, {
    type: "model",
    backend: info.id,
    ms,
    usage,
    ...(error && { error }),
    ...scope,
    turn: newId("turn"),
  });
}
