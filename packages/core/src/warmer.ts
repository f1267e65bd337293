import { after, orAbort, type Scope } from "@coreai/tools";
import type { AgentState } from "./agent-state.ts";
import { runChore } from "./chore.ts";
import type { OpenBackend } from "./connection.ts";
import type { Conversation } from "./conversation.ts";
import type { Priority } from "./scheduler.ts";
import { Transcript } from "./transcript.ts";

interface Errand {
  scope: Scope;
  /** What the wait is worth to a player. The slot is given up to any turn of theirs all the same. */
  priority: Priority;
  typing?: string;
  locale?: string;
}

/** The wait lets a line that follows at once go first. */
const idleMs = 30;
/** Half a word has other tokens than the whole, so reading it would be wasted. */
const openWord = /(?<![\p{LC}\p{M}'’])[\p{LC}\p{M}'’]+$/u;

/**
 * Has the model read an agent's conversations as their next turns will begin. It gives way to any
 * turn, and its failures are left for that turn to meet and report.
 */
export class Warmer {
  readonly #agent: AgentState;
  /** For each conversation: the errand that is under way, and the latest that waits for it. */
  readonly #running = new Map<Conversation, { controller: AbortController; idle?: boolean; next?: Errand }>();
  #typed: { conversation: Conversation; words: string } | undefined;

  constructor(agent: AgentState) {
    this.#agent = agent;
  }

  /** For a loading screen. */
  now(scope: Scope, signal: AbortSignal): Promise<void> {
    return this.#warm({ scope, priority: "player" }, signal);
  }

  whenIdle(scope: Scope): void {
    const { chores } = this.#agent.host;
    this.#typed = undefined;
    if (!this.#opened) return;
    const stop = after(idleMs, () => {
      chores.delete(stop);
      void this.#queue({ scope, priority: "background" });
    });
    chores.add(stop);
  }

  anticipate(scope: Scope, text: string, locale?: string): void {
    if (!this.#opened) return;
    const conversation = this.#agent.conversationOf(scope);
    const words = text.replace(openWord, "").trimEnd().toWellFormed();
    if (text && this.#typed?.conversation === conversation && this.#typed.words === words) return;
    this.#typed = { conversation, words };
    // Idle work may be waiting behind barks, and this covers it.
    if (this.#running.get(conversation)?.idle) this.stop(conversation);
    void this.#queue({ scope, priority: "background", typing: words, locale });
  }

  stop(conversation: Conversation): void {
    this.#running.get(conversation)?.controller.abort();
    this.#running.delete(conversation);
  }

  get #opened(): OpenBackend | undefined {
    const opened = this.#agent.route.find((connection) => connection.opened && !connection.paused)?.opened;
    return opened?.info.warms ? opened : undefined;
  }

  async #queue(errand: Errand): Promise<void> {
    const conversation = this.#agent.conversationOf(errand.scope);
    const run = this.#running.get(conversation) ?? { controller: new AbortController() };
    run.next = errand;
    if (this.#running.has(conversation)) return;
    this.#running.set(conversation, run);
    const isIdle = () => !this.#agent.host.admission.turnsOf(conversation).some((turn) => turn.records);
    for (let next: Errand | undefined = errand; next && isIdle(); next = run.next) {
      run.next = undefined;
      run.idle = next.typing === undefined;
      await this.#warm(next, run.controller.signal);
    }
    if (this.#running.get(conversation) === run) this.#running.delete(conversation);
  }

  async #warm({ scope, priority, typing, locale }: Errand, outer: AbortSignal): Promise<void> {
    const agent = this.#agent;
    const opened = this.#opened;
    if (!opened) return;

    await runChore(agent.host, outer, async (controller) => {
      const { signal } = controller;
      const release = await opened.acquire({
        // Barks that never end must not hold up a loading screen or a typing player.
        priority: priority === "background" && typing === undefined ? "background" : "ambient",
        player: scope.player,
        signal,
        preempt: () => controller.abort(),
      });
      const read = async () => {
        const conversation = agent.conversationOf(scope);
        await agent.load(conversation);
        const transcript = new Transcript(agent, conversation, scope);
        const allowed = await transcript.brief(locale);
        if (allowed.length > 0) transcript.tellAllowed(allowed);
        const { mode, reasoning = "off" } = agent.definition;
        const settings = { allowed, toolChoice: "auto", speech: mode !== "tools", reasoning } as const;
        const request = { ...transcript.prompt, ...settings, maxTokens: 0, priority, typing, signal };
        for await (const _ of opened.backend.generate(request));
      };
      await orAbort(read(), signal).finally(release);
    }).catch(() => {});
  }
}
