import { type Change, CoreAIError, type Json, type Store } from "@coreai/core";
import { messageOf } from "@coreai/tools";
import { LuaError } from "../error.ts";
import type { LuaFunction } from "../sandbox/state.ts";
import type { Host } from "./host.ts";
import type { Diagnostic, Mod, ModRecord } from "./mod.ts";
import { hint } from "./names.ts";
import type { Script } from "./script.ts";

const maxErrorsRunning = 8;
const maxDiagnostics = 20;
export const maxMods = 200;

/** The mods that there are: what they hear, what becomes of their errors, and how they are stored. */
export class Mods {
  readonly all: Map<string, Mod> = new Map();
  store: Store | undefined;
  readonly #host: Host;
  readonly #onError: (diagnostic: Diagnostic) => void;
  /** In the order of their loading. */
  #running: Script[] = [];
  readonly #touched = new Set<Script>();
  #storedTime = 0;
  #timeMatters = false;

  constructor(host: Host, onError: (diagnostic: Diagnostic) => void) {
    this.#host = host;
    this.#onError = onError;
  }

  named(name: string): Mod {
    const mod = this.all.get(name);
    if (mod) return mod;
    throw new CoreAIError(
      "bad-request",
      `There is no mod "${name}".${hint(String(name), [...this.all.keys()], true)}`,
    );
  }

  runningNamed(name: string): Script {
    const { script } = this.named(name);
    if (script) return script;
    throw new CoreAIError("bad-request", `The mod "${name}" is not running.`);
  }

  /** Puts a script whose top has run in the place of the mod's old one. */
  activate(mod: Mod, script: Script): void {
    const errors = new WeakMap<LuaFunction, number>();
    this.#stop(mod);
    mod.script = script;
    this.all.set(mod.name, mod);
    script.onOutcome = (handler, error) => {
      if (!error) return void errors.delete(handler);
      const count = (errors.get(handler) ?? 0) + 1;
      errors.set(handler, count);
      this.report(mod, error);
      if (count < maxErrorsRunning || mod.script !== script) return;
      this.report(mod, new LuaError("runtime", `The mod was unloaded after ${count} errors running.`));
      this.unload(mod, "disabled").catch((failure: Error) => this.report(mod, failure));
    };
    this.#reorder();
  }

  unload(mod: Mod, status: ModRecord["status"]): Promise<void> {
    this.#stop(mod);
    mod.record = { ...mod.record, status };
    this.#reorder();
    return this.save(mod);
  }

  /** Stops and drops them all, and stores nothing. */
  clear(): void {
    for (const mod of this.all.values()) this.#stop(mod);
    this.all.clear();
    this.#reorder();
  }

  report(mod: Mod, error: Error): void {
    const place = error instanceof LuaError && { kind: error.kind, ...(error.line && { line: error.line }) };
    const diagnostic = {
      mod: mod.name,
      message: messageOf(error),
      ...place,
      time: this.#host.scheduler.time,
    };
    mod.diagnostics.splice(0, mod.diagnostics.push(diagnostic) - maxDiagnostics);
    try {
      this.#onError(diagnostic);
    } catch (thrown) {
      console.error('The "onError" of createLua threw.', thrown);
    }
  }

  emit(event: string, data: unknown, generation: number): void {
    for (const script of this.#running)
      for (const handler of [...(script.hooks.get(event) ?? [])])
        script.startHandler(handler, [data], generation);
  }

  /** Starts the frame's timers and tick handlers. One that has not ended since the last is not started again. */
  onFrame(seconds: number): void {
    const { time } = this.#host.scheduler;
    for (const script of this.#running) {
      for (const handler of script.hooks.get("tick") ?? [])
        if (!script.isBusyWith(handler)) script.startHandler(handler, [seconds], 0);
      for (const [id, timer] of script.timers) {
        const { handler, due, period } = timer;
        this.#timeMatters ||= due <= time + 1e-9 || time - this.#storedTime >= 1;
        if (due > time + 1e-9) continue;
        if (!script.isBusyWith(handler)) script.startHandler(handler, [], 0);
        if (period) timer.due += period * (Math.floor((time - due + 1e-9) / period) + 1);
        else if (script.timers.delete(id)) script.state.release(handler);
      }
    }
  }

  refreshSlots(): void {
    for (const slot of this.#host.slots.values()) {
      const script = this.#running.findLast(({ overrides }) => overrides.has(slot.name));
      slot.override = script && { script, formula: script.overrides.get(slot.name) as LuaFunction };
    }
  }

  keepCancelled(script: Script, timer: number): void {
    const mod = [...this.all.values()].find((each) => each.script === script);
    if (!mod) return;
    mod.record = { ...mod.record, cancelled: [...(mod.record.cancelled ?? []), timer] };
    this.save(mod).catch((failure: Error) => this.report(mod, failure));
  }

  /** A script has changed its store. */
  touch(script: Script): void {
    if (this.#touched.size === 0) queueMicrotask(() => this.flush());
    this.#touched.add(script);
  }

  /** Stores what has changed since the last stretch of work. */
  flush(): void {
    if (this.#touched.size === 0 && !this.#timeMatters) return;
    const changed = [...this.all.values()].filter(({ script }) => script && this.#touched.has(script));
    this.#touched.clear();
    this.#timeMatters = false;
    // The runtime keeps a change that its store has refused, and its next turn reports the store.
    this.#write(changed.map((mod) => this.#dataOf(mod))).catch(() => {});
  }

  save(mod: Mod): Promise<void> {
    const stopped = [...this.all.values()].filter((each) => each.record.status !== "running" && each !== mod);
    const dropped = stopped.slice(0, Math.max(0, this.all.size - maxMods));
    for (const { name } of dropped) this.all.delete(name);
    const deletions = dropped.flatMap(({ name }) =>
      ["mod", "data"].map((kind): Change => [[kind, name], undefined]),
    );
    return this.#write([[["mod", mod.name], mod.record as unknown as Json], this.#dataOf(mod), ...deletions]);
  }

  #dataOf(mod: Mod): Change {
    if (mod.script) mod.data = Object.fromEntries(mod.script.data);
    return [["data", mod.name], mod.data];
  }

  async #write(changes: readonly Change[]): Promise<void> {
    this.#storedTime = this.#host.scheduler.time;
    await this.store?.write([...changes, [["time"], this.#storedTime]]);
  }

  #stop(mod: Mod): void {
    const { script } = mod;
    this.#dataOf(mod);
    mod.script = undefined;
    script?.close(new CoreAIError("cancelled", "The mod was unloaded."));
  }

  #reorder(): void {
    this.#running = [...this.all.values()]
      .sort((a, b) => a.record.order - b.record.order)
      .flatMap(({ script }) => script ?? []);
    this.refreshSlots();
  }
}
