import { after, letFramePass, messageOf } from "@coreai/tools";
import { LuaError } from "../error.ts";
import type { LuaLimits } from "../limits.ts";
import type { Run, Task } from "./task.ts";
import type { Transactions } from "./world.ts";

/** With no `tick` for this long, the game is taken to have stopped its frames, and scripts go on by themselves. */
const idleFrameMs = 250;

/** Runs tasks in turn, within each frame's budget. */
export class Scheduler {
  /** The seconds that `tick` has counted. */
  time = 0;
  /** The run whose Lua is on the stack. */
  current: Run | undefined;
  /** Called after each stretch of work. */
  onRest: (() => void) | undefined;
  readonly #limits: LuaLimits;
  readonly #transactions: Transactions;
  readonly #ready = new Set<Task>();
  readonly #sleeping = new Map<Task, number>();
  #left: number;
  #tickedAt = Number.NEGATIVE_INFINITY;
  #stopPump: (() => void) | undefined;

  constructor(limits: LuaLimits, transactions: Transactions) {
    this.#limits = limits;
    this.#transactions = transactions;
    this.#left = limits.frameMs;
  }

  add(task: Task): void {
    this.#ready.add(task);
  }

  /** `onTime` adds the tasks of the new frame. */
  tick(seconds: number, onTime: () => void): void {
    this.#tickedAt = performance.now();
    this.time += seconds;
    for (const [task, due] of this.#sleeping)
      if (due <= this.time + 1e-9 && this.#sleeping.delete(task)) this.#ready.add(task);
    onTime();
    this.#left = this.#limits.frameMs - (performance.now() - this.#tickedAt);
    this.work(true);
  }

  /** Uses what is left of this frame's budget. */
  work(atLeastOne = false): void {
    if (!this.current) this.#runReady(atLeastOne);
    this.#pump();
  }

  #runReady(atLeastOne: boolean): void {
    const deadline = performance.now() + this.#left;
    let first = atLeastOne;
    for (const task of this.#ready) {
      if (!first && performance.now() >= deadline) break;
      first = false;
      this.#ready.delete(task);
      this.#step(task, deadline);
    }
    this.#left = deadline - performance.now();
    this.onRest?.();
  }

  cancel(task: Task, error: Error): void {
    if (task.ended) return;
    task.meter.stop ??= error;
    // One that is on the stack ends at its next instruction.
    if (task !== this.current) this.#end(task, { error });
  }

  #step(task: Task, deadline: number): void {
    const { meter } = task;
    try {
      this.current = task;
      meter.beginSlice(deadline);
      const done = task.script.state.resume(task.thread, meter, task.isTop);
      this.current = undefined;
      if (done) {
        task.check?.();
        this.#end(task, done);
        return;
      }
      const wait = meter.later?.wait;
      meter.spend(0);
      meter.later = meter.reply = undefined;
      if (!wait) this.#ready.add(task);
      else if (wait instanceof Promise) this.#await(task, wait);
      else this.#sleep(task, wait.seconds);
    } catch (error) {
      this.current = undefined;
      this.#end(task, {
        error: meter.stop && !(meter.stop instanceof LuaError) ? meter.stop : (error as Error),
      });
    }
  }

  #sleep(task: Task, seconds: number): void {
    this.#sleeping.set(task, this.time + seconds);
    // A mod's handler may go on for as long as the game does.
    if (task.isTop) return;
    task.meter.renew();
    this.#transactions.end(task, "commit");
  }

  #await(task: Task, answer: Promise<unknown>): void {
    const settled = answer.then(
      (value) => ({ value }),
      (error: unknown) => ({ error }),
    );
    task.pending = settled;
    void settled.then((reply) => {
      task.pending = undefined;
      if (task.ended) return;
      task.meter.reply = reply;
      this.#ready.add(task);
      this.work();
    });
  }

  #end(task: Task, result: Parameters<Task["onEnd"]>[0]): void {
    task.ended = true;
    this.#ready.delete(task);
    this.#sleeping.delete(task);
    this.#transactions.leaveQueue(task);
    task.script.state.release(task.thread);
    if ("error" in result) task.controller?.abort(result.error);
    const finish = () => {
      try {
        this.#transactions.end(task, "error" in result ? "rollback" : "commit");
      } catch (error) {
        return task.onEnd({
          error: new LuaError("runtime", `The game could not end the script's edits: ${messageOf(error)}`),
        });
      }
      task.onEnd(result);
    };
    // An edit that is under way has to land before it can be taken back.
    if (task.pending) void task.pending.then(finish);
    else finish();
    if (this.#ready.size === 0) this.#pump();
  }

  /** Sees that work goes on when no frame comes. */
  #pump(): void {
    if (this.#ready.size === 0) {
      this.#stopPump?.();
      this.#stopPump = undefined;
    }
    if (this.#ready.size === 0 || this.#stopPump) return;
    const untilIdle = () => this.#tickedAt + idleFrameMs - performance.now();
    let stopped = false;
    const go = () => {
      if (stopped) return;
      this.#stopPump = undefined;
      if (untilIdle() > 0) return this.#pump();
      this.#left = this.#limits.frameMs;
      this.work(true);
    };
    const stopTimer = untilIdle() > 0 ? after(untilIdle(), go) : void letFramePass().then(go);
    this.#stopPump = () => {
      stopped = true;
      stopTimer?.();
    };
  }
}
