import type { Message, SettledCall } from "@coreai/core";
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
export function decidesAgain({ calls, decision }: Step): boolean {
  const invalid = calls.some(({ outcome }) => outcome.status === "rejected" && outcome.reason === "invalid");
  return invalid || Boolean(decision?.goesOn && calls.every(({ outcome }) => outcome.status === "ok"));
}
