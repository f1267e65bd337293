import { CoreAIError } from "@coreai/core";
import type { Nature } from "./profile.ts";
import type { Owner, Records } from "./records.ts";

/** A character and whom it has to do with: a player, which defaults to "player", or another character. */
export type Pair =
  | { agent: string; player?: string; character?: undefined }
  | { agent: string; character: string; player?: undefined };

export type PersonalityEvent = Owner &
  (
    | { type: "relationship" | "mood" | "goal" }
    | { type: "stage"; from: string; to: string }
    | { type: "belief"; topic: string }
  );

/** What the parts of one personality share. */
export interface Mind {
  readonly records: Records;
  natureOf(agent: string): Nature;
  /** The game's time in milliseconds. */
  now(): number;
  emit(event: PersonalityEvent): void;
}

/** As the `player` of a turn, it marks another character's line. */
export const characterMark = "character:";

export const bad = (message: string): CoreAIError => new CoreAIError("bad-request", message);

export function ownerOf({ agent, player = "player", character }: Owner): Owner {
  if (typeof agent !== "string" || !agent) throw bad('Name the "agent", by its id.');
  const other =
    character ?? (String(player).startsWith(characterMark) ? player.slice(characterMark.length) : undefined);
  return other === undefined ? { agent, player: String(player) } : { agent, character: other };
}

/** What is left of something that halves in this time. A clock that has gone back takes nothing. */
export const faded = (value: number, sinceMs: number, halfLifeMs: number): number =>
  value * 0.5 ** (Math.max(0, sinceMs) / halfLifeMs);

export const clamp = (value: number, least = 0, most = 100): number => Math.min(most, Math.max(least, value));
