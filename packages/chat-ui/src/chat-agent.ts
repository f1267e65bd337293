import type { Agent, TurnEvent, TurnRequest } from "@coreai/core";

export type ChatRequest = Omit<TurnRequest<undefined>, "output">;

/** A reply as it comes. A string is a piece of speech. */
export interface ChatStream extends AsyncIterable<TurnEvent<unknown> | string> {
  /** The turn's id, for `heard`. */
  readonly turn?: string;
}

/** An `Agent`, or anything else that answers a line. */
export interface ChatAgent extends Partial<Pick<Agent, "id" | "history" | "reset" | "anticipate" | "heard">> {
  stream(text: string, request: ChatRequest): ChatStream;
}

export function eventOf(piece: TurnEvent<unknown> | string): TurnEvent<unknown> {
  return typeof piece === "string" ? { type: "text", text: piece } : piece;
}

/** What has been said once `event` is taken in. */
export function spoken(before: string, event: { type: string; text?: string }): string {
  const { type, text = "" } = event;
  if (type === "retract") return before.slice(0, Math.max(0, before.length - text.length));
  return type === "text" ? before + text : before;
}
