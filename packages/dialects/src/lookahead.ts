import { commonLength, type Logits, type TokenModel } from "./token-model.ts";

/**
 * Asks a model for logits in as few steps as it can. A step with sixteen tokens costs about as much
 * as six with one, so where a draft says how the tokens may go on, all of it goes into the step.
 */
export class Lookahead {
  /** Whole sequences of tokens, the likeliest first. */
  drafts: (readonly number[])[] = [];
  /** Tokens of drafts that were computed and not reached. */
  wasted = 0;
  readonly #model: TokenModel;
  /** The likeliest tokens after each of the last few of `tokens`. */
  #known: { tokens: readonly number[]; logits: Logits[] } = { tokens: [], logits: [] };
  #reached = 0;

  constructor(model: TokenModel) {
    this.#model = model;
  }

  /** As the model's own. `lead` is how far a bias may put one of the `wanted` tokens ahead of another. */
  async predict(tokens: readonly number[], wanted?: readonly number[], lead = 0): Promise<Logits> {
    const startsWithThese = (other: readonly number[]) => commonLength(tokens, other) === tokens.length;
    const recall = ({ tokens: known, logits } = this.#known) =>
      startsWithThese(known) ? logits.at(tokens.length - known.length - 1) : undefined;

    if (!recall()) {
      const draft = this.drafts.find((each) => each.length > tokens.length && startsWithThese(each));
      const logits = draft && (await this.#model.predictAlong?.(tokens, draft.slice(tokens.length)));
      if (!logits && wanted) return this.#model.predict(tokens, wanted);
      this.#known = { tokens: draft ?? tokens, logits: logits ?? [await this.#model.predict(tokens)] };
      this.wasted += this.#known.tokens.length - tokens.length;
      this.#reached = tokens.length;
    }
    this.wasted -= Math.max(0, tokens.length - this.#reached);
    this.#reached = Math.max(this.#reached, tokens.length);
    const logits = recall() as Logits;
    return !wanted || settles(logits, wanted, lead) ? logits : this.#model.predict(tokens, wanted);
  }
}

/** Whether none of the wanted tokens that are not among these likeliest could win. */
function settles(logits: Logits, wanted: readonly number[], lead: number): boolean {
  const present = wanted.flatMap((token) => logits.get(token) ?? []);
  return present.length === wanted.length || Math.max(...present) >= Math.min(...logits.values()) + lead;
}
