import type { Json, Scope } from "@coreai/core";
import type { LuaErrorKind } from "../error.ts";
import type { JournalEntry } from "./journal.ts";
import type { Script } from "./script.ts";
import type { Tier } from "./tiers.ts";

export interface ModVersion {
  version: number;
  source: string;
  tiers: Tier[];
}

export interface Diagnostic {
  mod: string;
  message: string;
  kind?: LuaErrorKind;
  line?: number;
  /** In the seconds that `tick` has counted. */
  time: number;
}

/** What the store has of a mod. */
export interface ModRecord {
  /** The latest few, of which the last is in use. */
  versions: ModVersion[];
  /** `disabled` after repeated errors. */
  status: "running" | "unloaded" | "disabled";
  /** The agent that wrote it, if one did. */
  author?: string;
  /** Of several overrides of a slot, that of the highest order counts. */
  order: number;
  seed: number;
  journal: JournalEntry[];
  /** The ids of its top's timers that a handler has cancelled. */
  cancelled?: number[];
}

export interface Mod {
  readonly name: string;
  record: ModRecord;
  data: Record<string, Json>;
  script: Script | undefined;
  readonly diagnostics: Diagnostic[];
}

export interface ModInfo {
  name: string;
  version: number;
  /** `failed`: it did not come back from a save, and will be tried again at the next load. */
  status: ModRecord["status"] | "failed";
  tiers: Tier[];
  author?: string;
  /** The logic slots that it overrides, and the events that it hears. */
  overrides: string[];
  events: string[];
}

export const currentOf = ({ record }: Mod): ModVersion => record.versions.at(-1) as ModVersion;

/** A mod runs for no player: it is part of the world. */
export const scopeOfMod = (author = "game"): Scope => ({
  agent: author,
  player: "player",
  conversation: "player",
});

export function infoOf(mod: Mod): ModInfo {
  const { name, script, record } = mod;
  const { version, tiers } = currentOf(mod);
  const status = record.status === "running" && !script ? "failed" : record.status;
  const [overrides, events] = [[...(script?.overrides.keys() ?? [])], [...(script?.hooks.keys() ?? [])]];
  return {
    name,
    version,
    status,
    tiers: [...tiers],
    ...(record.author !== undefined && { author: record.author }),
    overrides,
    events,
  };
}
