import type { Json, JsonSchema, ToolSpec } from "@coreai/core";
import { valuesOf } from "@coreai/tools";
import type { Preference } from "../segments.ts";
import { enumerates, firstNumber, isEnglish, isFiller, leavesTheChoice, numberOf } from "./english.ts";
import { isNumeric } from "./hints.ts";
import { nameInWords, namesAny, withoutWords, wordsOf } from "./words.ts";

/** Of a longer text only the end is looked at. */
const maxChars = 2000;
/** A text of more words is composed, as a letter or a script is, and was never the player's to give. */
const maxGivenWords = 4;
const numberBonus = 3;
const wordBonus = 2;

const figuresIn = (text: string): string[] =>
  (text.match(/(?<![\p{L}\d.^])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e-?\d+)?/gu) ?? []).map((each) =>
    each.replaceAll(",", ""),
  );

/** The same but for a power of ten, as 7% is 0.07 and 2 million is 2000000. */
const digitsOf = (number: string | number) => Math.abs(Number(number)).toExponential(8).replace(/e.*/, "");

/** What the conversation gives for the values that no list holds. A small model makes up the rest. */
export class Grounds {
  readonly #line: string;
  readonly #before: string;
  readonly #words: string[];
  readonly #figures: string[];
  readonly #context: string;
  /** The calls that were decided so far, as they were written. */
  #calls = "";

  /** `said` ends with the player's line. `context` is all else that the decider was told: instructions, notes, results and earlier lines. */
  constructor(said: readonly string[], context: string) {
    this.#line = (said.at(-1) ?? "").slice(-maxChars);
    this.#before = said.slice(0, -1).join("\n").slice(-maxChars);
    this.#words = wordsOf(this.#line);
    this.#figures = figuresIn(this.#line);
    this.#context = context.slice(-2 * maxChars);
  }

  use(call: string): void {
    this.#calls += ` ${call}`;
  }

  get isEnglish(): boolean {
    return isEnglish(this.#line);
  }

  get isUsed(): boolean {
    return this.#calls !== "";
  }

  /** Whether a value can be traced to something that was said. */
  gives(value: Json): boolean {
    if (leavesTheChoice(this.#line)) return true;
    const all = `${this.#context}\n${this.#line}`;
    if (typeof value === "number") {
      const words = wordsOf(all);
      const spelt = words.some(
        (word, at) => numberOf(word) && firstNumber(words.slice(at, at + 2)) === value,
      );
      return spelt || figuresIn(all).some((figure) => digitsOf(figure) === digitsOf(value));
    }
    if (typeof value !== "string") return true;
    const [words, text] = [wordsOf(value), all.toLowerCase()];
    return words.length > maxGivenWords || words.some((word) => text.includes(word.slice(0, 5)));
  }

  /** The line's numbers that neither the earlier calls nor this start of one have used. */
  spareNumbers(written: string): string[] {
    const used = figuresIn(`${this.#calls} ${written}`).map(digitsOf);
    return [...new Set(this.#figures)].filter((figure) => !used.includes(digitsOf(figure)));
  }

  /** Whether the line lists a text of this call beside another that no call has used: "to Oakby and Dunmoor". */
  listsAnother(written: string): boolean {
    const used = `${this.#calls} ${written}`.toLowerCase();
    return (written.match(/(?<=")[^",=]+(?=")/g) ?? []).some((value) => {
      const at = this.#line.toLowerCase().indexOf(value.toLowerCase());
      const after = at < 0 ? "" : this.#line.slice(at + value.length);
      const next = /^['"]?(?:,(?=[^.?!]* and )|,? and) (?:the |an? )?['"]?(\p{L}+)/u.exec(after)?.[1];
      const isName = (text: string) => /^\p{Lu}/u.test(text);
      return next && !used.includes(next.toLowerCase()) && isName(next) === isName(this.#line.slice(at));
    });
  }

  /** Whether the line goes through several cases, and only the first has its call. */
  get enumerates(): boolean {
    return !this.isUsed && enumerates(this.#line);
  }

  /** Whether the line has anything for an optional field, after this start of a call. */
  suggests(schema: JsonSchema, written: string): boolean {
    const listed = valuesOf(schema.items ?? schema);
    if (listed) return listed.some((value) => namesAny(this.#words, String(value)));
    if (isNumeric(schema)) return this.spareNumbers(written).length > 0 || this.#words.some(numberOf);
    return true;
  }

  /** Whether the line has a word of a field's name that is not also the tool's, or in this start of a call. */
  names(field: string, tool: string, written: string): boolean {
    return (
      namesAny(withoutWords(this.#words, wordsOf(`${nameInWords(tool)} ${written}`)), field) !== undefined
    );
  }

  /** How many words the line and the exchange before it share with what a tool says of itself. */
  overlap({ name, description, input }: ToolSpec): number {
    const stems = (text: string) =>
      new Set(
        wordsOf(text).flatMap((word) =>
          word.length > 3 && !isFiller(word) ? word.slice(0, 5).replace(/s$/, "") : [],
        ),
      );
    const fields = Object.entries(input.properties ?? {}).map(
      ([field, schema]) => `${nameInWords(field)} ${schema.description ?? ""}`,
    );
    const own = stems(`${nameInWords(name)} ${description} ${fields.join(" ")}`);
    return [...stems(`${this.#before} ${this.#line}`)].filter((stem) => own.has(stem)).length;
  }

  /** The rest of the next number that the line has to spare. */
  readonly guessNumber = (written: string, before: string): string =>
    this.spareNumbers(before)
      .find((figure) => figure.startsWith(written))
      ?.slice(written.length) ?? "";

  /** The rest of the word or the name that is being copied from the line. */
  readonly guessWords = (written: string): string => {
    const at = written ? this.#line.indexOf(written) : -1;
    const rest = at < 0 ? "" : this.#line.slice(at + written.length);
    return /^[\p{L}\p{N}]*(?: \p{Lu}\p{L}*)*/u.exec(rest)?.[0] ?? "";
  };

  /** Draws a number toward those of the line. */
  readonly preferNumbers: Preference = (written, piece) => {
    const [digits = "", rest] = /^([\d.]*)(.*)$/s.exec(written + piece)?.slice(1) ?? [];
    const fits = (figure: string) => (rest ? figure === digits : figure.startsWith(digits));
    const shares = this.#line.includes("%") && /^0(\.|$)/.test(digits);
    return shares || this.#figures.some(fits) ? numberBonus : 0;
  };

  /** Draws a text toward a phrase of the line. */
  readonly preferWords: Preference = (written, piece) => {
    const [text = ""] = (written + piece).toLowerCase().split('"');
    return /[\p{L}\p{N}]/u.test(text) && this.#line.toLowerCase().includes(text) ? wordBonus : 0;
  };
}
