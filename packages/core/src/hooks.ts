import { orAbort, type Scope } from "@coreai/tools";
import type { AgentState } from "./agent-state.ts";
import type { Extension, Step } from "./extension.ts";
import type { Transcript } from "./transcript.ts";
import type { Turn } from "./turn.ts";

// The places where an agent's extensions are called.

async function* ready({ host, extensions }: AgentState): AsyncGenerator<Extension> {
  for (const extension of extensions) {
    await host.extensions.get(extension)?.();
    yield extension;
  }
}

export async function prepareExtensions(agent: AgentState, scope: Scope): Promise<void> {
  for await (const extension of ready(agent)) await extension.prepare?.(scope);
}

function stepOf(
  { scope, signal, records, priority }: Turn,
  transcript: Transcript,
  line: string,
  index: number,
): Step {
  return {
    ...scope,
    line,
    index,
    messages: transcript.messages,
    shared: transcript.shared,
    records,
    priority,
    signal,
  };
}

export async function beforeStep(
  turn: Turn,
  transcript: Transcript,
  line: string,
  index: number,
): Promise<void> {
  const gather = async () => {
    for await (const extension of ready(turn.agent)) {
      turn.signal.throwIfAborted();
      const { notes = [] } = (await extension.beforeStep?.(stepOf(turn, transcript, line, index))) ?? {};
      turn.signal.throwIfAborted();
      for (const note of notes)
        transcript.addNote(extension.name, typeof note === "string" ? { text: note } : note);
    }
  };
  if (turn.agent.extensions.length > 0) await orAbort(gather(), turn.signal);
}

export async function afterTurn(turn: Turn, transcript: Transcript, line: string): Promise<void> {
  const { agent, conversation, speech, calls } = turn;
  for (const extension of agent.extensions) {
    // After a load, it would write this turn into the loaded state.
    if (conversation.era !== turn.host.era) return;
    await extension.afterTurn?.(stepOf(turn, transcript, line, 0), { text: speech.text.trim(), calls });
  }
}
