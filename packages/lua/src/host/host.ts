import type { Guards } from "@coreai/core";
import type { LuaLimits } from "../limits.ts";
import type { Mods } from "./mods.ts";
import type { Scheduler } from "./scheduler.ts";
import type { Slot } from "./slots.ts";
import type { Tier } from "./tiers.ts";
import type { BoundTool } from "./tools.ts";
import type { Transactions } from "./world.ts";

/** What all the scripts of one `createLua` share. */
export interface Host {
  readonly limits: LuaLimits;
  readonly tiers: readonly Tier[];
  readonly tools: readonly BoundTool[];
  readonly objects: Readonly<Record<string, object>>;
  readonly events: Readonly<Record<string, string>> | undefined;
  readonly slots: Map<string, Slot>;
  readonly scheduler: Scheduler;
  readonly transactions: Transactions;
  readonly mods: Mods;
  /** Whether `pairs` has one order in every run. */
  readonly ordered: boolean;
  guards: Guards | undefined;
}
