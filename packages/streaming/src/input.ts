/**
 * A reader is a generator that yields whenever it needs more text. It is written as if the whole
 * reply were there, so its result cannot depend on where the stream was split.
 */
export type Reader<T> = Generator<void, T, void>;

/** Thrown by readers. There is one instance of each, since prose trips them often and stacks are slow. */
export const cut: Error = new Error("The call was cut off before its end.");
export const malformed: Error = new Error("The call could not be read. Write it again in the exact format.");
export const notACall: Error = new Error("This is not a call.");

/** The unread part of a reply. Read text is dropped, which keeps a long reply linear. */
export class Input {
  text = "";
  at = 0;
  ended = false;
  #dropped = 0;
  #kept: string[] | undefined;
  #mark = 0;

  /** Counted from the start of the reply. */
  get position(): number {
    return this.#dropped + this.at;
  }

  push(chunk: string): void {
    this.#kept?.push(this.text.slice(this.#mark, this.at));
    this.#mark = 0;
    this.#dropped += this.at;
    this.text = this.text.slice(this.at) + chunk;
    this.at = 0;
  }

  /** Keeps all that is read from here on, until `rewind` or `commit`. Marks do not nest. */
  mark(): void {
    this.#kept = [];
    this.#mark = this.at;
  }

  rewind(): void {
    const kept = this.#kept?.join("") ?? "";
    this.text = kept + this.text;
    this.#dropped -= kept.length;
    this.at = this.#mark;
    this.commit();
  }

  commit(): void {
    this.#kept = undefined;
  }

  /** The next character, or "" at the end of the reply. */
  *peek(): Reader<string> {
    while (this.at >= this.text.length && !this.ended) yield;
    return this.text[this.at] ?? "";
  }

  /** Whether `literal` comes next. Waits only while it still may. */
  *sees(literal: string): Reader<boolean> {
    while (!this.text.startsWith(literal, this.at)) {
      if (this.ended || !this.#endsInside(literal, this.at)) return false;
      yield;
    }
    return true;
  }

  /** Takes the first of `literals` that comes next. */
  *eat(...literals: readonly string[]): Reader<string | undefined> {
    for (const literal of literals) {
      if (!(yield* this.sees(literal))) continue;
      this.at += literal.length;
      return literal;
    }
    return undefined;
  }

  *expect(...literals: readonly string[]): Reader<string> {
    const found = yield* this.eat(...literals);
    if (found !== undefined) return found;
    throw literals.some((literal) => this.#endsInside(literal, this.at)) ? cut : malformed;
  }

  /** Takes a run of characters. `run` is a sticky pattern of the form `/[…]*\/y`. */
  *take(run: RegExp): Reader<string> {
    let taken = "";
    while (true) {
      run.lastIndex = this.at;
      const part = run.exec(this.text)?.[0] ?? "";
      taken += part;
      this.at += part.length;
      if (this.at < this.text.length || this.ended) return taken;
      yield;
    }
  }

  skipSpace(): Reader<string> {
    return this.take(space);
  }

  /**
   * Hands text to `receive` as it arrives, up to the first of `stops`. Takes that stop and returns it,
   * or returns `undefined` at the end of the reply.
   */
  *until(stops: readonly string[], receive: (text: string) => void = () => {}): Reader<string | undefined> {
    const starts = stops.map((stop) => stop[0]).join("");
    while (true) {
      const { text, at: from } = this;
      let stop: string | undefined;
      for (; this.at < text.length; this.at++) {
        if (!starts.includes(text[this.at] as string)) continue;
        stop = stops.find((each) => text.startsWith(each, this.at));
        if (stop || (!this.ended && stops.some((each) => this.#endsInside(each, this.at)))) break;
      }
      if (this.at > from) receive(text.slice(from, this.at));
      this.at += stop?.length ?? 0;
      if (stop || this.ended) return stop;
      yield;
    }
  }

  /** The text before the first of `stops`, and that stop. */
  *delimited(...stops: readonly string[]): Reader<[text: string, stop: string]> {
    let text = "";
    const stop = yield* this.until(stops, (part) => {
      text += part;
    });
    if (stop === undefined) throw cut;
    return [text, stop];
  }

  #endsInside(literal: string, at: number): boolean {
    return this.text.length - at < literal.length && literal.startsWith(this.text.slice(at));
  }
}

const space = /\s*/y;

/** Runs a reader over a text that is already whole. */
export function readWhole<T>(text: string, read: (input: Input) => Reader<T>): T {
  const input = new Input();
  input.push(text);
  input.ended = true;
  return read(input).next().value as T;
}
