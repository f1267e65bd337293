export interface MemoryRecord {
  id: string;
  text: string;
  /** `game`, `player` (a line of theirs), `character` (its own note), `lore`, or a name of the game's. */
  source: string;
  /** The game's time when it was last told. */
  at: number;
  /** From 0 to 1. */
  importance: number;
  /** Who said it, for a line of a dialogue. */
  speaker?: string;
  /** The player that a shared memory is about. */
  player?: string;
  /** A later memory with the same key supersedes it. */
  key?: string;
  /** What was said before it, where it makes no sense alone. */
  context?: string;
  /** Set once it has been told more than once. */
  repeats?: { count: number; firstAt: number };
  /** The latest texts that it has superseded. */
  replaced?: string[];
}

export type Draft = Omit<MemoryRecord, "id">;

/** What a player's words can correct or erase. The game's own memories are never among it. */
export function isHearsay({ source }: Pick<MemoryRecord, "source">): boolean {
  return source === "player" || source === "character";
}
