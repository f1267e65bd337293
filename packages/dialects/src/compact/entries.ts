import type { Message, SettledCall, ToolSpec } from "@coreai/core";
import type { Kind } from "./biases.ts";

/** A conversation with each call beside its outcome. */
export type Entry =
  | Extract<Message, { role: "user" | "note" }>
  | { role: "assistant"; text: string; calls: SettledCall[]; decision?: Decision };

/** What the model made of the line that it answered with calls. It comes back as their echo. */
export type Decision = {
  kind: Kind;
  /** Whether it gets another go after these calls, to act on what it has read. */
  goesOn: boolean;
  /** What the player has yet to say before an action can be taken, in words. */
  missing?: { action: string; values: string[] };
};

export function entriesOf(messages: readonly Message[]): Entry[] {
  const outcomes = new Map(
    messages.flatMap((each) => (each.role === "tool" ? [[each.callId, each.outcome]] : [])),
  );
  return messages.flatMap((message): Entry[] => {
    if (message.role === "tool") return [];
    if (message.role !== "assistant") return [message];
    const calls = message.calls.flatMap((call) => {
      const outcome = outcomes.get(call.id);
      return outcome ? [{ ...call, outcome }] : [];
    });
    const { decision } = (message.echo?.data ?? {}) as { decision?: Decision };
    return [{ role: "assistant", text: message.text, calls, decision }];
  });
}

export type Step = Entry & { role: "assistant" };

/** The replies with calls since the player's last line. */
export function stepsOf(entries: readonly Entry[]): Step[] {
  const line = entries.findLastIndex((entry) => entry.role === "user");
  return entries
    .slice(line + 1)
    .flatMap((entry) => (entry.role === "assistant" && entry.calls.length > 0 ? entry : []));
}

/** Whether another decision follows a step: to mend a call, or to use what was read. */
export function decidesAgain({ calls, decision }: Step, tools: readonly ToolSpec[]): boolean {
  const invalid = calls.some(({ name, outcome }) =>
    outcome.status === "failed"
      ? tools.some((tool) => tool.name === name && tool.repairs)
      : outcome.status === "rejected" && outcome.reason === "invalid",
  );
  return invalid || Boolean(decision?.goesOn && calls.every(({ outcome }) => outcome.status === "ok"));
}

/**
 * The entries from the player's last few `lines` on, after the notes that still hold. Shown a long
 * conversation that was mostly talk, a small model takes every line for talk.
 */
export function recentEntries(entries: readonly Entry[], lines: number): Entry[] {
  const starts = entries.flatMap((entry, index) => (entry.role === "user" ? index : []));
  const start = starts.length > lines ? (starts.at(-lines) as number) : 0;
  const notes = entries.slice(0, start).filter((entry) => entry.role === "note");
  // A note of choices names its tool and field before a colon. Of other notes, each source's latest is kept.
  const latest = new Map(
    notes.map((note) => [note.source === "choices" ? note.text.split(":")[0] : note.source, note]),
  );
  return [...latest.values(), ...entries.slice(start)];
}
