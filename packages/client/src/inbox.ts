/** Events that arrive by callback, for a reader that takes them at its own pace. */
export class Inbox<Item> {
  readonly #items: Item[] = [];
  #end: { error?: unknown } | undefined;
  #changed = Promise.withResolvers<void>();

  push(item: Item): void {
    this.#items.push(item);
    this.wake();
  }

  /** Ends, after what it holds, as `work` does. */
  endWith(work: Promise<unknown>): void {
    void work
      .then(
        () => ({}),
        (error: unknown) => ({ error }),
      )
      .then((end) => {
        this.#end = end;
        this.wake();
      });
  }

  wake(): void {
    this.#changed.resolve();
  }

  /** Resolves with nothing at the end, or once `leaves` holds after a `wake`. */
  async take(leaves: () => boolean): Promise<Item | undefined> {
    while (!leaves()) {
      if (this.#items.length > 0) return this.#items.shift();
      if (this.#end?.error) throw this.#end.error;
      if (this.#end) break;
      this.#changed = Promise.withResolvers();
      await this.#changed.promise;
    }
    return undefined;
  }
}
