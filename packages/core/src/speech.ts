import {
  createNarrationFilter,
  createSentenceSplitter,
  type NarrationFilter,
  type SentenceEvent,
} from "@coreai/streaming";
import { type Awaitable, orAbort } from "@coreai/tools";
import type { TurnEvent } from "./events.ts";
import { callGame } from "./failure.ts";
import type { AgentDefinition } from "./options.ts";
import { createRutDetector, type RutDetector } from "./ruts.ts";

/** Returns the sentence to show, or `false` to end the reply before it. */
export type SentenceGuard = (sentence: string) => Awaitable<string | false>;

/** All that a character says in one turn, on its way from the model to the player. */
export class Speech {
  /** Everything shown so far. */
  text = "";
  /** Why the rest of this reply is not shown. */
  cut: "sentences" | "loop" | "guard" | undefined;
  #pending: Promise<void> | undefined;
  readonly #definition: AgentDefinition;
  readonly #emit: (event: TurnEvent) => void;
  readonly #guard: SentenceGuard | undefined;
  #replyStart = 0;
  #sentenceStart = 0;
  #sentences = 0;
  /** The open sentence, while a guard has yet to see it. */
  #held = "";
  readonly #signal: AbortSignal;
  #splitter = createSentenceSplitter();
  #narration: NarrationFilter | undefined;
  #ruts: RutDetector | undefined;

  constructor(
    definition: AgentDefinition,
    signal: AbortSignal,
    emit: (event: TurnEvent) => void,
    guard?: SentenceGuard,
  ) {
    this.#definition = definition;
    this.#signal = signal;
    this.#emit = emit;
    this.#guard = guard;
  }

  /** What was shown of the current reply. */
  get replyText(): string {
    return this.text.slice(this.#replyStart).trim();
  }

  /** The current reply is in the history, and can no longer be taken back. */
  closeReply(): void {
    this.#replyStart = this.text.length;
  }

  beginReply(): void {
    const { instructions, narration } = this.#definition;
    this.#splitter = createSentenceSplitter();
    this.#narration = narration === "strip" ? createNarrationFilter() : undefined;
    this.#ruts = createRutDetector(instructions);
    this.#sentenceStart = this.text.length;
    this.#sentences = 0;
    this.#held = "";
    this.cut = undefined;
    this.#pending = undefined;
  }

  push(text: string): void {
    this.#takeAll(this.#splitter.push(this.#narration?.push(text) ?? text));
  }

  endReply(): void {
    this.#takeAll([...this.#splitter.push(this.#narration?.end() ?? ""), ...this.#splitter.end()]);
  }

  retractReply(): void {
    this.#retractFrom(this.#replyStart);
    this.beginReply();
  }

  /** Speaks a line that the game wrote. It is guarded, since it may quote a player, but never trimmed. */
  async say(line: string): Promise<void> {
    this.beginReply();
    this.#narration = undefined;
    this.#ruts = undefined;
    this.#sentences = Number.NEGATIVE_INFINITY;
    this.push(line);
    this.endReply();
    await this.guarded();
  }

  /** Waits until the guard has seen all that was pushed. No model is held meanwhile, since it may ask one. */
  async guarded(): Promise<void> {
    if (this.#pending) await orAbort(this.#pending, this.#signal);
  }

  #takeAll(events: readonly SentenceEvent[]): void {
    for (const { type, text } of events) {
      if (this.cut) return;
      if (type === "sentence") this.#takeSentence(text);
      else if (this.#ruts?.loops(text)) this.cut = "loop";
      else if (this.#guard) this.#held += text;
      else this.#show(text);
    }
  }

  #takeSentence(sentence: string): void {
    if (this.#ruts?.rejects(sentence)) {
      if (!this.#guard) this.#retractFrom(this.#sentenceStart);
      this.cut = "loop";
      return;
    }
    if (++this.#sentences >= (this.#definition.maxSentences ?? Number.POSITIVE_INFINITY))
      this.cut = "sentences";
    if (this.#guard) this.#queueForGuard(this.#guard, sentence);
    else this.#completeSentence(sentence);
  }

  #queueForGuard(guard: SentenceGuard, sentence: string): void {
    const space = /^\s*/.exec(this.#held)?.[0] ?? "";
    const splitter = this.#splitter;
    const stale = () => this.cut === "guard" || splitter !== this.#splitter || this.#signal.aborted;
    this.#held = "";
    this.#pending = (this.#pending ?? Promise.resolve()).then(async () => {
      const shown = stale() ? false : await callGame(() => guard(sentence));
      if (stale()) return;
      if (shown === false) this.cut = "guard";
      else if (shown.trim()) {
        this.#show(space + shown);
        this.#completeSentence(shown);
      }
    });
    // Whoever waits for it gets the error. A retraction leaves nobody to.
    this.#pending.catch(() => {});
  }

  #completeSentence(text: string): void {
    this.#sentenceStart = this.text.length;
    this.#emit({ type: "sentence", text });
  }

  #show(piece: string): void {
    let text = piece;
    if (this.text.length === this.#replyStart) {
      text = piece.trimStart();
      if (text && /\S/.test(this.text.slice(-1))) text = ` ${text}`;
    }
    if (!text) return;
    this.text += text;
    this.#emit({ type: "text", text });
  }

  #retractFrom(start: number): void {
    const text = this.text.slice(start);
    this.text = this.text.slice(0, start);
    if (text) this.#emit({ type: "retract", text });
  }
}
