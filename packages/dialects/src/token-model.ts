import type { Awaitable } from "@coreai/tools";

/** Logits or log-probabilities by token. Only their differences count. */
export type Logits = ReadonlyMap<number, number>;

/** A model that can be driven token by token. */
export interface TokenModel {
  /** The most tokens that it can hold. */
  readonly size: number;
  /** Tokenizes text that goes on from other text. */
  tokenize(text: string): Awaitable<number[]>;
  textOf(tokens: readonly number[], before: readonly number[]): Awaitable<string>;
  endsReply(token: number): boolean;
  /** The logits of the likeliest next token and of those `wanted`. With none wanted, of the likeliest few dozen. */
  predict(tokens: readonly number[], wanted?: readonly number[]): Promise<Logits>;
  /** The likeliest tokens after `tokens`, and after each token of a guess at how they go on, in one batch. */
  predictAlong?(tokens: readonly number[], draft: readonly number[]): Promise<Logits[]>;
}

export function commonLength(a: readonly number[], b: readonly number[]): number {
  const length = a.findIndex((token, index) => token !== b[index]);
  return length < 0 ? a.length : length;
}
