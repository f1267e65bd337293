/** Turns texts into vectors, whose nearness is that of their meaning. */
export interface Embedder {
  /** Names the model. Vectors that were made under another id are made again. */
  readonly id: string;
  /** One vector for each text, in their order. */
  embed(texts: readonly string[], options: { signal: AbortSignal }): Promise<ArrayLike<number>[]>;
}
