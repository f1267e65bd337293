import { type Agent, CoreAIError, type TurnRequest, type TurnResult } from "@coreai/core";
import { describeEvent, type GameEvent } from "../tools/events.ts";

export interface TriggerOptions {
  /** What the agent is asked. By default, to deal with the event. */
  line?: string | ((event: GameEvent | undefined) => string);
  /** It fires this often, as far as `tick` is called. */
  everyMs?: number;
  /** Read just before each turn. With `false` there is no model call. */
  when?(event: GameEvent | undefined): boolean;
  /** The least time from one turn's start to the next. */
  cooldownMs?: number;
  /** The game's time in milliseconds. Defaults to the real time. */
  clock?(): number;
  /** By default its turns are `ambient`, so they give way to a player's. */
  request?: Omit<TurnRequest, "signal">;
  /** In real time, so that agents which raise each other's events cannot run away. Defaults to 10. */
  turnsPerMinute?: number;
  onResult?(result: TurnResult<unknown>): void;
  /** Defaults to the console. */
  onError?(error: unknown): void;
}

export interface Trigger {
  /** Call it each frame. */
  tick(): void;
  /** Of the events that come while it is busy or cooling down, the latest waits for a later `tick`. */
  fire(event?: GameEvent): void;
  /** Cancels its turn, and begins no other. */
  stop(): void;
}

/** Has an agent take a turn on a timer or an event, one at a time. It holds no timer of its own. */
export function createTrigger(agent: Agent, options: TriggerOptions): Trigger {
  const { everyMs, cooldownMs = 0, turnsPerMinute = 10, when, request, onResult, clock = Date.now } = options;
  const {
    line = (event) =>
      event
        ? `This has happened, so deal with it. ${describeEvent(event)}`
        : "Look at the game, and act if it needs it.",
  } = options;
  const { onError = (error) => console.error(`A trigger of "${agent.id}" failed.`, error) } = options;
  if (![everyMs ?? 0, cooldownMs, turnsPerMinute].every((value) => value >= 0))
    throw new CoreAIError(
      "bad-request",
      '"everyMs", "cooldownMs" and "turnsPerMinute" must be numbers of at least 0.',
    );
  const life = new AbortController();
  let pending: { event: GameEvent | undefined; era: AbortSignal } | undefined;
  let [lastBeat, lastTurn, isBusy] = [clock(), Number.NEGATIVE_INFINITY, false];
  let starts: number[] = [];
  /** A clock that has gone back, as at a load, holds nothing up. */
  const hasPassed = (ms: number, since: number) => clock() - since >= ms || clock() < since;

  async function runPending(): Promise<void> {
    if (!pending || isBusy || life.signal.aborted || !hasPassed(cooldownMs, lastTurn)) return;
    starts = starts.filter((start) => performance.now() - start < 60_000);
    if (starts.length >= turnsPerMinute) return;
    const { event, era } = pending;
    pending = undefined;
    if (era.aborted || (when && !when(event))) return;
    [isBusy, lastTurn] = [true, clock()];
    starts.push(performance.now());
    try {
      const text = typeof line === "string" ? line : line(event);
      const result = await agent.ask(text, {
        priority: "ambient",
        // What one player's talk has raised stays with that player.
        ...(event?.by
          ? { player: event.by.player, conversation: `trigger ${event.by.player}` }
          : { conversation: "trigger" }),
        ...request,
        signal: life.signal,
      });
      onResult?.(result);
    } catch (error) {
      const { code, calls } = error as CoreAIError;
      if (code === "preempted" && !calls?.length) pending ??= { event, era };
      else if (code !== "cancelled" && code !== "preempted") throw error;
    } finally {
      isBusy = false;
    }
    await runPending();
  }

  return {
    tick() {
      if (everyMs !== undefined && hasPassed(everyMs, lastBeat)) {
        lastBeat = clock();
        if (!isBusy) pending ??= { event: undefined, era: agent.untilLoad };
      }
      if (pending) runPending().catch(onError);
    },
    fire(event) {
      pending = { event, era: agent.untilLoad };
      runPending().catch(onError);
    },
    stop: () => life.abort(),
  };
}
