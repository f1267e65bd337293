import type { Scope } from "@coreai/tools";
import type { AgentState } from "./agent-state.ts";
import type { Conversation } from "./conversation.ts";
import { cancelled } from "./failure.ts";
import type { Message } from "./message.ts";
import { Transcript } from "./transcript.ts";

// The ways in which a game reads and edits a conversation outside a turn.

export async function readHistory(agent: AgentState, scope: Scope): Promise<Message[]> {
  const conversation = agent.conversationOf(scope);
  await agent.load(conversation);
  const transcript = new Transcript(agent, conversation, scope);
  transcript.addNews();
  return structuredClone([...conversation.messages, ...transcript.added]);
}

/** Runs a change in its place among the conversation's turns. */
async function edit(
  agent: AgentState,
  conversation: Conversation,
  change: () => Promise<void>,
): Promise<void> {
  const release = await conversation.lock();
  try {
    await agent.load(conversation);
    await change();
  } finally {
    release();
  }
}

/**
 * As {@link edit}, but does not wait behind a turn, whose own tool or reader may be the caller. If
 * the store then fails, the change still stands, and goes out with the next write.
 */
async function editSoon(
  agent: AgentState,
  conversation: Conversation,
  change: () => Promise<void>,
): Promise<void> {
  const behindTurn = agent.host.admission.turnsOf(conversation).some((turn) => turn.records);
  const edited = edit(agent, conversation, change);
  if (behindTurn) edited.catch(() => {});
  else await edited;
}

export function appendMessage(agent: AgentState, scope: Scope, message: Message): Promise<void> {
  const conversation = agent.conversationOf(scope);
  return editSoon(agent, conversation, () => {
    const transcript = new Transcript(agent, conversation, scope);
    transcript.addNews();
    transcript.add(message);
    return transcript.commit();
  });
}

export function resetHistory(agent: AgentState, scope: Scope): Promise<void> {
  const conversation = agent.conversationOf(scope);
  conversation.epoch++;
  for (const turn of agent.host.admission.turnsOf(conversation))
    turn.abort(cancelled("The conversation was reset."));
  agent.warmer.stop(conversation);
  return edit(agent, conversation, async () => {
    const news: [number, number] = [agent.news.count, conversation.news.count];
    await conversation.replace(0, [], { start: 0, told: {}, news });
    for (const { opened } of agent.route) await opened?.backend.forget?.(conversation.cacheKey);
  });
}

/** The player left after this much of a turn, which may still be running. */
export async function trimToHeard(agent: AgentState, id: string, heard: string): Promise<void> {
  const active = [...agent.host.admission.turns].find((turn) => turn.id === id && turn.agent === agent);
  if (active) {
    active.heard = heard;
    active.abort(cancelled("The player left."));
    await active.ended.promise;
  }
  const holdsTurn = ({ messages }: Conversation) => messages.findLast((message) => message.turn === id);
  const conversation = active?.conversation ?? [...agent.conversations.values()].find(holdsTurn);
  if (conversation) await editSoon(agent, conversation, () => keepHeard(conversation, id, heard));
}

/** Cuts a turn's speech down to what was heard. Its calls stay, because their effects do. */
export async function keepHeard(conversation: Conversation, id: string, heard: string): Promise<void> {
  const { messages, memo } = conversation;
  const from = messages.findIndex((message) => message.turn === id);
  if (from < 0) return;
  const calls = messages.some((message) => message.turn === id && message.role === "tool");
  let rest = heard.trim();
  const leavesNoTrace = rest === "" && !calls;
  let start = memo.start;

  const tail = messages.slice(from).flatMap((message, offset) => {
    // Its notes stay in any case: they will not be told again.
    if (message.turn !== id || message.role === "note" || message.role === "tool") return message;
    if (message.role === "user" && !leavesNoTrace) return message;
    if (message.role === "assistant") {
      const text = rest.startsWith(message.text) ? message.text : rest;
      rest = rest.slice(text.length).trimStart();
      if (text || message.calls.length > 0) return text === message.text ? message : { ...message, text };
    }
    if (from + offset < memo.start) start--;
    return [];
  });
  await conversation.replace(from, tail, { ...memo, start });
}
