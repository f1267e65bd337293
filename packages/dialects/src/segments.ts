/**
 * What a model may write next. The form is fixed and the values are free: a model that is forced to
 * pick a listed value buys the wrong thing, so values are checked afterwards.
 */
export type Segment =
  { type: "literal"; text: string } | { type: "choice"; options: readonly Option[] } | Value;

export interface Value {
  type: "value";
  /** The length of the value once the text so far holds all of it, and -1 until then. */
  end(text: string): number;
  prefer?: Preference;
  /** The name under which its likelihood is reported. */
  label?: string;
  /** A draft of how it goes on from `written`. `before` is the text of the segments before it. */
  guess?(written: string, before: string): string;
}

/** What to add to the logit of a token with the text `piece`, after `written`. At most {@link maxPreference}. */
export type Preference = (written: string, piece: string) => number;
export const maxPreference = 8;

/** A number of logits, or one that depends on the text that the segments before have written. */
export type Lean = number | ((written: string) => number);

export interface Option {
  /** Lazy, because lists have no end. */
  segments(): Segment[];
  /** Added to the logit of a token that tells it from the others. */
  bias?: Lean;
  /** A bias that counts only among the options that have one. Together they stand where the best of them stood. */
  tilt?: Lean;
}

export const literal = (text: string): Segment => ({ type: "literal", text });

/** An option that is the start of the others stands for anything else that the model may write. */
export function choice(...given: (Option | Option["segments"])[]): Segment[] {
  const options = given.map((option) => (typeof option === "function" ? { segments: option } : option));
  const [only] = options;
  return only && options.length === 1 ? only.segments() : [{ type: "choice", options }];
}

/** A value that ends where `stop` first matches. */
export function valueUntil(stop: RegExp | string, prefer?: Preference): Value {
  return {
    type: "value",
    prefer,
    end: (text) => (typeof stop === "string" ? text.indexOf(stop) : text.search(stop)),
  };
}

/** The fixed text at the start of some segments, and the segments after it. */
export function splitLiterals(segments: readonly Segment[]): { text: string; rest: readonly Segment[] } {
  let text = "";
  for (const [index, segment] of segments.entries()) {
    if (segment.type !== "literal") return { text, rest: segments.slice(index) };
    text += segment.text;
  }
  return { text, rest: [] };
}
