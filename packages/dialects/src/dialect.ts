import type { BackendEvent, BackendRequest, Json } from "@coreai/core";
import type { Decoder } from "./decoder.ts";

export interface Prompt {
  /** The compact dialect keeps two prompts. A backend gives each a sequence of its own. */
  lane: "decide" | "speak";
  text: string;
  /** Starts of the text, shortest first, that are the same in every conversation. Their state is worth keeping. */
  heads: readonly string[];
  /** The start of the text that the next turn's prompt will share. A hybrid model keeps its state there. */
  stable?: string;
}

/** Starts a reply to a prompt. */
export type Begin = (prompt: Prompt) => Promise<Decoder>;

/** How tools, calls and results are written for a model that is driven token by token. */
export interface Dialect {
  name: string;
  lanes: readonly Prompt["lane"][];
  /** The prompts up to where the player's next words will stand. */
  upcoming(request: BackendRequest): Prompt[];
  /** Yields all of one reply but its `finish`, and returns its echo. */
  reply(
    request: BackendRequest,
    begin: Begin,
  ): AsyncGenerator<Exclude<BackendEvent, { type: "finish" }>, Json | undefined>;
}

/** The system texts that all characters share, and then this character's. */
export function sharedStarts({ system }: BackendRequest): (readonly string[])[] {
  return [system.slice(0, -1), system];
}
