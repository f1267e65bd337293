import { CoreAIError, type Key } from "@coreai/core";
import { copyJson } from "@coreai/tools";
import { shelfKeys } from "./library.ts";
import type { Draft, MemoryRecord } from "./record.ts";

/** What `remember` takes. Name an `agent` or a `group`. */
export interface NewMemory
  extends Partial<Pick<MemoryRecord, "source" | "at" | "importance" | "speaker" | "key">> {
  text: string;
  /** A list is the witnesses of an event. */
  agent?: string | readonly string[];
  /** Every agent in the group knows it, with any player. */
  group?: string;
  /** `player`, the default, comes back only with that player. `character` comes back with anyone. */
  scope?: "player" | "character";
  /** Defaults to "player". For a shared memory it is whom it is about, so that `forget` reaches it. */
  player?: string;
}

export const maxChars = 8000;

/** Checks a memory, and says which shelves it goes on. */
export function readMemory(memory: NewMemory, now: number): { draft: Draft; keys: Key[]; shared: boolean } {
  checkMemory(memory);
  const {
    text,
    agent = [],
    group,
    scope,
    source = "game",
    at = now,
    importance = 0.5,
    speaker,
    key,
  } = memory;
  const player = memory.player === undefined ? undefined : String(memory.player);
  const shared = group !== undefined || scope === "character";
  const keyOf = (id: string) => (shared ? shelfKeys.character(id) : shelfKeys.player(id, player ?? "player"));
  return {
    draft: copyJson({
      text: text.toWellFormed(),
      source,
      at,
      importance,
      speaker,
      key,
      player: shared ? player : undefined,
    }),
    keys: group === undefined ? [...new Set([agent].flat())].map(keyOf) : [shelfKeys.group(group)],
    shared,
  };
}

function checkMemory(memory: NewMemory): void {
  const { text, agent, group, scope, at, importance, source, speaker, key } = memory ?? {};
  const check = (holds: unknown, rule: string) => {
    if (!holds) throw new CoreAIError("bad-request", rule);
  };
  check(typeof text === "string" && text.trim(), 'A memory needs a "text" with words in it.');
  if (text.length > maxChars)
    throw new CoreAIError(
      "too-large",
      `A memory may have ${maxChars} characters, not ${text.length}. Split it, or make it lore.`,
    );
  const names = [agent ?? [], group ?? []].flat();
  check(
    (agent === undefined) !== (group === undefined) &&
      names.every((name) => name && typeof name === "string"),
    'Name the "agent" or the "group" that remembers, but not both.',
  );
  check([undefined, "player", "character"].includes(scope), '"scope" must be "player" or "character".');
  check(
    !group || scope !== "player",
    'A group remembers with every player. Leave out "scope", or name the agents.',
  );
  check(at === undefined || Number.isFinite(at), '"at" must be a time in milliseconds.');
  check(
    importance === undefined || (typeof importance === "number" && importance >= 0 && importance <= 1),
    '"importance" must be a number from 0 to 1.',
  );
  for (const [name, value] of Object.entries({ source, speaker, key }))
    check(value === undefined || typeof value === "string", `"${name}" must be a string.`);
}
