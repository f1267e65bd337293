import type { Scope } from "@coreai/core";
import type { LuaValue } from "../sandbox/convert.ts";
import type { Meter } from "../sandbox/meter.ts";
import type { Thread } from "../sandbox/state.ts";
import type { Script } from "./script.ts";
import type { Tier } from "./tiers.ts";

/** One run of a script's code: its top, a handler or a logic slot. */
export interface Run {
  readonly script: Script;
  readonly meter: Meter;
  /** They still hold while it calls another mod. */
  readonly tiers: ReadonlySet<Tier>;
  readonly scope: Scope;
  /** How many events, each emitted by a handler of the one before, led to it. */
  readonly generation: number;
  readonly isTop: boolean;
  /** Made when a tool first asks for its signal. */
  controller?: AbortController;
  /** Undoes its changes to the game's objects. */
  undo?: (() => void)[];
}

/** A run that can be paused. */
export interface Task extends Run {
  readonly thread: Thread;
  /** The call of the game's that it waits for. */
  pending?: Promise<unknown>;
  ended: boolean;
  /** May throw once its code has returned, before its edits are committed. */
  check?(): void;
  onEnd(end: { value: LuaValue } | { error: Error }): void;
}
