import { cut, type Input, malformed, type Reader, readWhole } from "./input.ts";

export type Value = null | boolean | number | string | Value[] | Fields;
export type Fields = { [key: string]: Value };

const maxDepth = 64;
const words = new Map<string, Value>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["none", null],
]);
const escapes: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };
/** Gemma's two string delimiters, inside which nothing is escaped. */
const rawQuotes = ['<|"|>', "<escape>"];
const quotes = ['"""', "'''", '"', "'", "“"];
const bareKey = /[\p{L}\p{N}_$-]*/uy;
const bareValue = /[^,()[\]{}<"\n]*/y;

/**
 * Reads JSON as models write it: with Python's quotes and words, Gemma's strings, bare keys,
 * comments, trailing commas and raw line breaks. It never completes a value that was cut off.
 */
export function* readValue(input: Input, depth = 0): Reader<Value> {
  if (depth > maxDepth) throw malformed;
  yield* skipBlank(input);
  const bracket = yield* input.eat("{", "[", "(");
  if (bracket === "{") return yield* readFields(input, "}", depth);
  if (bracket) return yield* readList(input, bracket === "[" ? "]" : ")", () => readValue(input, depth + 1));

  const quoted = yield* readString(input);
  if (quoted !== undefined) return quoted;
  const word = (yield* input.take(bareValue)).replace(/\s\/\/.*/, "").trim();
  if (depth > 0 && (yield* input.peek()) === "") throw cut;
  if (word === "" || word === "...") throw (yield* input.peek()) === "" ? cut : malformed;
  const known = words.get(word.toLowerCase());
  if (known !== undefined) return known;
  // Only the schema knows whether `0042` is a number, so whatever a number would spoil stays text.
  const isNumber = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(word);
  return isNumber && Math.abs(Number(word)) <= Number.MAX_SAFE_INTEGER ? Number(word) : word;
}

/** Reads comma-separated items and the `close` after them. */
export function* readList<T>(
  input: Input,
  close: string,
  readItem: () => Reader<T>,
  closers: readonly string[] = [close],
): Reader<T[]> {
  const items: T[] = [];
  while (true) {
    yield* skipBlank(input);
    if (yield* input.eat(close)) return items;
    items.push(yield* readItem());
    yield* skipBlank(input);
    const next = yield* input.expect(",", ...closers);
    if (next === ",") continue;
    if (next !== close) input.at -= next.length;
    return items;
  }
}

/** Reads `key: value` or `key=value` pairs up to `close`. `onKey` may throw to give up early. */
export function* readFields(
  input: Input,
  close: string,
  depth: number,
  onKey?: (key: string, before: readonly [string, Value][]) => void,
): Reader<Fields> {
  const pairs: [string, Value][] = [];
  function* readPair(): Reader<void> {
    const key = (yield* readString(input)) ?? (yield* input.take(bareKey));
    onKey?.(key, pairs);
    yield* input.skipSpace();
    yield* input.expect(":", "=");
    pairs.push([key, yield* readValue(input, depth + 1)]);
  }
  // Models often drop the outermost brace. A closing tag in its place shows that nothing was cut off.
  yield* readList(input, close, readPair, depth === 0 ? [close, "</"] : [close]);
  return toFields(pairs);
}

/** A key with two different values is ambiguous. */
export function toFields(pairs: readonly [string, Value][]): Fields {
  const fields = new Map<string, Value>();
  for (const [key, value] of pairs) {
    if (fields.has(key) && JSON.stringify(fields.get(key)) !== JSON.stringify(value)) throw malformed;
    fields.set(key, value);
  }
  return Object.fromEntries(fields);
}

function* readString(input: Input): Reader<string | undefined> {
  const open = yield* input.eat(...quotes, ...rawQuotes);
  if (open === undefined) return undefined;
  if (rawQuotes.includes(open)) return (yield* input.delimited(open))[0];

  const close = open === "“" ? "”" : open;
  let text = "";
  while (true) {
    const [part, stop] = yield* input.delimited(close, "\\");
    text += part;
    if (stop === close) return text;
    text += yield* readEscape(input);
  }
}

function* readEscape(input: Input): Reader<string> {
  const letter = yield* input.peek();
  if (letter === "") throw cut;
  input.at++;
  if (letter !== "u") return escapes[letter] ?? (`"'/\\`.includes(letter) ? letter : `\\${letter}`);
  let hex = "";
  while (hex.length < 4 && /[\da-f]/i.test(yield* input.peek())) hex += input.text[input.at++];
  return hex.length === 4 ? String.fromCharCode(Number.parseInt(hex, 16)) : `\\u${hex}`;
}

function* skipBlank(input: Input): Reader<void> {
  yield* input.skipSpace();
  while ((yield* input.peek()) === "/" && (yield* input.eat("//"))) {
    yield* input.until(["\n"]);
    yield* input.skipSpace();
  }
}

/** Reads a text that is one value and nothing else, fenced or not. Returns `undefined` if it is not. */
export function parseValue(text: string): Value | undefined {
  try {
    return readWhole(text, function* (input) {
      yield* input.skipSpace();
      const fence = yield* input.eat("```json", "```");
      const value = yield* readValue(input);
      yield* input.take(typeof value === "object" ? /[\s}]*/y : /\s*/y);
      if (fence && (yield* input.eat("```"))) yield* input.skipSpace();
      return (yield* input.peek()) === "" ? value : undefined;
    });
  } catch {
    return undefined;
  }
}
