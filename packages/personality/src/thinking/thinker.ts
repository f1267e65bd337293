import type { CoreAIError, ExtensionContext, Scope } from "@coreai/core";
import { after, onAbort } from "@coreai/tools";
import { beliefsOf } from "../beliefs/evidence.ts";
import type { Mind } from "../mind.ts";
import type { Owner } from "../records.ts";
import { commit } from "./commit.ts";
import { backlogOf } from "./exchanges.ts";
import { questionOn } from "./question.ts";

export interface ThinkingOptions {
  /** It makes at most one model call for this many turns. Defaults to 4. */
  everyTurns?: number;
  /** The real time with no turn, after which it begins. Defaults to 2,000. */
  idleMs?: number;
}

const maxTopics = 8;
const maxWaiting = 256;
/** Calls that were earned and not made do not pile up past this. */
const maxSaved = 3;

/** Decides when characters think. Each turn earns a share of a model call, and each attempt costs a whole one. */
export class Thinker {
  readonly #mind: Mind;
  readonly #context: ExtensionContext;
  readonly #options: Required<ThinkingOptions>;
  readonly #waiting = new Map<string, Owner>();
  #turns = 0;
  #stopTimer: (() => void) | undefined;
  #current: { owner: Owner; controller: AbortController } | undefined;

  constructor(mind: Mind, context: ExtensionContext, { everyTurns = 4, idleMs = 2000 }: ThinkingOptions) {
    [this.#mind, this.#context, this.#options] = [mind, context, { everyTurns, idleMs }];
    onAbort(context.signal, () => this.#stopTimer?.());
  }

  /** A line has come. What it makes stale is dropped, and the runtime pre-empts the rest if it needs the model. */
  onLine({ agent, player }: Scope): void {
    if (this.#current?.owner.agent === agent && this.#current.owner.player === player)
      this.#current.controller.abort();
    if (this.#stopTimer) this.#whenIdle();
  }

  onTurn(owner: Owner): void {
    const key = JSON.stringify([owner.agent, owner.player]);
    this.#waiting.delete(key);
    this.#waiting.set(key, owner);
    if (this.#waiting.size > maxWaiting) this.#waiting.delete(this.#waiting.keys().next().value as string);
    this.#turns = Math.min(this.#turns + 1, maxSaved * this.#options.everyTurns);
    this.#whenIdle();
  }

  /** One model call on a snapshot. Resolves with whether its proposal was applied. */
  async think(owner: Owner): Promise<boolean> {
    const backlog = backlogOf(this.#mind, owner);
    if (backlog.exchanges.length === 0) return false;
    const { agent, player = "" } = owner;
    const { diary, reflection } = this.#mind.natureOf(agent);
    const topics = beliefsOf(this.#mind, owner).filter(({ evidence }) =>
      evidence.some(({ topic, text }) => topic !== text),
    );
    const question = questionOn(
      backlog.exchanges,
      topics.slice(-maxTopics).map(({ topic }) => topic),
      diary || reflection,
    );
    const current = { owner, controller: new AbortController() };
    this.#current = current;
    try {
      const scope = { agent, player, conversation: player };
      const written = await this.#context.complete({ ...question, scope, signal: current.controller.signal });
      return !this.#context.signal.aborted && commit(this.#mind, owner, backlog, written);
    } catch (error) {
      if (["cancelled", "preempted"].includes((error as CoreAIError).code)) return false;
      throw error;
    } finally {
      if (this.#current === current) this.#current = undefined;
    }
  }

  #whenIdle(): void {
    this.#stopTimer?.();
    this.#stopTimer = undefined;
    if (this.#turns < this.#options.everyTurns || this.#context.signal.aborted) return;
    this.#stopTimer = after(this.#options.idleMs, () => {
      this.#stopTimer = undefined;
      if (!this.#current) void this.#thinkNext();
    });
  }

  async #thinkNext(): Promise<void> {
    const sizeOf = ([, owner]: [string, Owner]) => backlogOf(this.#mind, owner).exchanges.length;
    const [longest] = [...this.#waiting].filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a));
    if (!longest) return;
    this.#waiting.delete(longest[0]);
    this.#turns -= this.#options.everyTurns;
    // A failure shows as a `model` event. The rules' rating stands.
    const isDone = await this.think(longest[1]).catch(() => false);
    if (!isDone) this.#waiting.set(...longest);
    this.#whenIdle();
  }
}
