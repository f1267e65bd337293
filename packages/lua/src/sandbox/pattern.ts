// Lua's patterns, with each step counted. Lua's own matcher cannot be stopped, and a short pattern can keep it busy for years.

const code = (character: string) => character.charCodeAt(0);
const [percent, open, close, bracket, endBracket, caret, dollar, dot, dash, star, plus, question] =
  Array.from("%()[]^$.-*+?", code);
const unfinished = -1;
export const position = -2;
const maxCaptures = 32;
const maxDepth = 200;
const stepsInBatch = 4096;

const classes = new Map(
  Object.entries({
    a: /[a-zA-Z]/,
    c: /[^ -~\x80-\xff]/,
    d: /\d/,
    g: /[!-~]/,
    l: /[a-z]/,
    p: /[!-/:-@[-`{-~]/,
    s: /[ \t-\r]/,
    u: /[A-Z]/,
    w: /[a-zA-Z\d]/,
    x: /[a-fA-F\d]/,
  }).flatMap(([letter, test]) => {
    const members = Uint8Array.from({ length: 256 }, (_, byte) =>
      Number(test.test(String.fromCharCode(byte))),
    );
    return [
      [code(letter), members],
      [code(letter.toUpperCase()), members.map((member) => 1 - member)],
    ] as const;
  }),
);
const inClass = (byte: number, letter: number) => {
  const members = classes.get(letter);
  return members ? members[byte] === 1 : letter === byte;
};

export class Matcher {
  /** Each is its start, and its length or `position`. */
  readonly captures: [start: number, length: number][] = [];
  readonly #text: Uint8Array;
  readonly #pattern: Uint8Array;
  readonly #charge: (steps: number) => void;
  #steps = 0;

  /** `charge` throws when the budget is spent. */
  constructor(text: Uint8Array, pattern: Uint8Array, charge: (steps: number) => void) {
    this.#text = text;
    this.#pattern = pattern;
    this.#charge = charge;
  }

  /** The first match from `start` on that does not end at `lastEnd`, as its start and its end. */
  search(
    start: number,
    mode: "plain" | "anchorable" | "floating",
    lastEnd: number,
  ): [number, number] | undefined {
    const anchored = mode === "anchorable" && this.#pattern[0] === caret;
    for (let at = start; at <= this.#text.length; at++) {
      this.captures.length = 0;
      const end =
        mode === "plain"
          ? this.#same(this.#pattern, 0, this.#pattern.length, at)
          : this.#match(at, Number(anchored), 0);
      if (end >= 0 && end !== lastEnd) {
        if (this.captures.some(([, length]) => length === unfinished)) throw new Error("unfinished capture");
        return [at, end];
      }
      if (anchored) break;
    }
    return undefined;
  }

  #step(count = 1): void {
    this.#steps += count;
    if (this.#steps < stepsInBatch) return;
    this.#charge(this.#steps);
    this.#steps = 0;
  }

  #same(bytes: Uint8Array, from: number, length: number, at: number): number {
    let count = 0;
    while (count < length && this.#text[at + count] === bytes[from + count]) count++;
    this.#step(count + 1);
    return count === length ? at + length : -1;
  }

  /** Where the item that starts at `p` ends. */
  #itemEnd(p: number): number {
    const pattern = this.#pattern;
    if (pattern[p] === percent) {
      if (p + 1 >= pattern.length) throw new Error("malformed pattern (ends with '%')");
      return p + 2;
    }
    if (pattern[p] !== bracket) return p + 1;
    let end = pattern[p + 1] === caret ? p + 2 : p + 1;
    do {
      if (end >= pattern.length) throw new Error("malformed pattern (missing ']')");
      end += pattern[end] === percent ? 2 : 1;
    } while (pattern[end] !== endBracket);
    this.#step(end - p);
    return end + 1;
  }

  #inSet(byte: number, p: number, end: number): boolean {
    const pattern = this.#pattern;
    const wanted = pattern[p + 1] !== caret;
    this.#step(end - p);
    for (let at = wanted ? p + 1 : p + 2; at < end - 1; at++) {
      const first = pattern[at] as number;
      if (first === percent) {
        if (inClass(byte, pattern[++at] as number)) return wanted;
      } else if (pattern[at + 1] === dash && at + 2 < end - 1) {
        at += 2;
        if (first <= byte && byte <= (pattern[at] as number)) return wanted;
      } else if (first === byte) return wanted;
    }
    return !wanted;
  }

  #fits(at: number, p: number, end: number): boolean {
    const byte = this.#text[at];
    const first = this.#pattern[p];
    this.#step();
    if (byte === undefined) return false;
    if (first === percent) return inClass(byte, this.#pattern[p + 1] as number);
    return first === bracket ? this.#inSet(byte, p, end) : first === dot || first === byte;
  }

  /** Where a match of the pattern from `p` on ends, or -1. */
  #match(start: number, from: number, depth: number): number {
    const [text, pattern] = [this.#text, this.#pattern];
    if (depth >= maxDepth) throw new Error("pattern too complex");
    this.#step();
    let at = start;
    for (let p = from; at >= 0 && p < pattern.length; ) {
      const first = pattern[p];
      if (first === open || first === close) return this.#capture(at, p, depth);
      if (first === dollar && p + 1 === pattern.length) return at === text.length ? at : -1;
      const special = first === percent ? this.#special(at, p) : undefined;
      if (special) {
        [at, p] = special;
        continue;
      }
      const end = this.#itemEnd(p);
      const quantifier = pattern[end];
      const fits = this.#fits(at, p, end);
      if (quantifier !== star && quantifier !== plus && quantifier !== dash && quantifier !== question) {
        at = fits ? at + 1 : -1;
        p = end;
        continue;
      }
      if (fits && quantifier !== question) return this.#repeat(at, p, end, depth);
      const longer = fits ? this.#match(at + 1, end + 1, depth + 1) : -1;
      if (longer >= 0 || quantifier === plus) return longer;
      p = end + 1;
    }
    return at;
  }

  #repeat(start: number, p: number, end: number, depth: number): number {
    const quantifier = this.#pattern[end];
    let at = start;
    if (quantifier !== dash) while (this.#fits(at, p, end)) at++;
    while (true) {
      const found = this.#match(at, end + 1, depth + 1);
      if (found >= 0) return found;
      if (quantifier === dash ? !this.#fits(at++, p, end) : --at < start + Number(quantifier === plus))
        return -1;
    }
  }

  #capture(at: number, p: number, depth: number): number {
    const { captures } = this;
    if (this.#pattern[p] === open) {
      const isPosition = this.#pattern[p + 1] === close;
      if (captures.push([at, isPosition ? position : unfinished]) > maxCaptures)
        throw new Error("too many captures");
      const end = this.#match(at, isPosition ? p + 2 : p + 1, depth + 1);
      if (end < 0) captures.pop();
      return end;
    }
    const capture = captures.findLast(([, length]) => length === unfinished);
    if (!capture) throw new Error("invalid pattern capture");
    capture[1] = at - capture[0];
    const end = this.#match(at, p + 1, depth + 1);
    if (end < 0) capture[1] = unfinished;
    return end;
  }

  /** `%b`, `%f` and `%1`: the places in the text and in the pattern after one. */
  #special(start: number, p: number): [at: number, p: number] | undefined {
    const [text, pattern] = [this.#text, this.#pattern];
    const letter = pattern[p + 1] ?? 0;
    if (letter === code("b")) {
      if (p + 3 >= pattern.length) throw new Error("malformed pattern (missing arguments to '%b')");
      let at = start + 1;
      let unclosed = text[start] === pattern[p + 2] ? 1 : -1;
      for (; unclosed > 0 && at < text.length; at++)
        unclosed += text[at] === pattern[p + 3] ? -1 : Number(text[at] === pattern[p + 2]);
      this.#step(at - start);
      return [unclosed === 0 ? at : -1, p + 4];
    }
    if (letter === code("f")) {
      if (pattern[p + 2] !== bracket) throw new Error("missing '[' after '%f' in pattern");
      const end = this.#itemEnd(p + 2);
      return [
        !this.#inSet(text[start - 1] ?? 0, p + 2, end) && this.#inSet(text[start] ?? 0, p + 2, end)
          ? start
          : -1,
        end,
      ];
    }
    if (letter < code("0") || letter > code("9")) return undefined;
    const [from = 0, length = unfinished] = this.captures[letter - code("1")] ?? [];
    if (length === unfinished) throw new Error(`invalid capture index %${letter - code("0")} in pattern`);
    return [length === position ? -1 : this.#same(text, from, length, start), p + 2];
  }
}
