import { after, type CoreAIError, onAbort, orAbort, type Scope } from "@coreai/tools";
import type { AgentState } from "./agent-state.ts";
import { cancelled } from "./failure.ts";
import type { Host } from "./host.ts";
import { Transcript } from "./transcript.ts";

/** Runs work that is not a turn, under a signal that `dispose` aborts too. */
export async function runChore<T>(
  host: Host,
  outer: AbortSignal | undefined,
  work: (controller: AbortController) => Promise<T>,
): Promise<T> {
  host.life.signal.throwIfAborted();
  const controller = new AbortController();
  const stop = (reason: CoreAIError) => controller.abort(reason);
  const stopListening = onAbort(outer, () => stop(cancelled("This was cancelled.", outer?.reason)));
  host.chores.add(stop);
  try {
    return await work(controller);
  } finally {
    stopListening();
    host.chores.delete(stop);
  }
}

/**
 * Has the model read a conversation as its next turn will begin. It gives way to any turn, and
 * its failures are left for that turn to meet and report.
 */
export async function warm(agent: AgentState, scope: Scope, outer?: AbortSignal): Promise<void> {
  const opened = agent.route.find((connection) => connection.opened && !connection.paused)?.opened;
  if (!opened?.info.warms) return;

  await runChore(agent.host, outer, async (controller) => {
    const { signal } = controller;
    const preempt = () => controller.abort();
    const release = await opened.acquire({ priority: "background", player: scope.player, signal, preempt });
    const read = async () => {
      const conversation = agent.conversationOf(scope);
      await agent.load(conversation);
      const transcript = new Transcript(agent, conversation, scope);
      const allowed = await transcript.brief();
      if (allowed.length > 0) transcript.tellAllowed(allowed);
      const { mode, reasoning = "off" } = agent.definition;
      const settings = {
        allowed,
        toolChoice: "auto",
        speech: mode !== "tools",
        maxTokens: 0,
        reasoning,
      } as const;
      for await (const _ of opened.backend.generate({ ...transcript.prompt, ...settings, signal }));
    };
    await orAbort(read(), signal).finally(release);
  }).catch(() => {});
}

/** The wait lets a line that follows at once go first. */
const idleMs = 30;

export function warmWhenIdle(agent: AgentState, scope: Scope): void {
  const { host } = agent;
  if (!agent.route.some((connection) => connection.opened?.info.warms)) return;
  const stop = after(idleMs, () => {
    host.chores.delete(stop);
    if (host.admission.turnsOf(agent.conversationOf(scope)).length === 0) void warm(agent, scope);
  });
  host.chores.add(stop);
}
