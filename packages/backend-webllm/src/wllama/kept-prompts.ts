import type { BackendRequest } from "@coreai/core";
import { commonLength } from "@coreai/dialects";

type Tokens = readonly number[];

const continues = (prompt: Tokens, earlier: Tokens) => commonLength(earlier, prompt) * 2 >= earlier.length;

/**
 * What one run of wllama has in memory, which it does not tell. When a prompt would overwrite over half of a
 * sequence, llama.cpp first puts that aside, up to 8 GB in all. Only the end of the run frees it.
 */
export class KeptPrompts {
  readonly #conversations = new Set<string>();
  readonly #latest = new Map<string, Tokens>();
  #aside: Tokens[] = [];
  readonly #questions = new Set<string>();

  /** An estimate of the tokens that were put aside. */
  get tokens(): number {
    return this.#aside.reduce((sum, { length }) => sum + length, 0);
  }

  add({ cacheKey, priority, maxTokens }: BackendRequest, lane: string, prompt: Tokens): void {
    if (priority === "background" && maxTokens > 0) this.#questions.add(cacheKey);
    else this.#conversations.add(cacheKey);

    const latest = this.#latest.get(lane) ?? [];
    this.#latest.set(lane, prompt);
    if (continues(prompt, latest)) return;
    const restored = this.#aside.findLast((each) => continues(prompt, each));
    this.#aside = [...this.#aside.filter((each) => each !== restored), latest];
  }

  /**
   * Whether the run must end for this key to be forgotten. A runtime forgets each background question as soon
   * as it is answered, which is not worth every prompt. One may quote any conversation, and goes with that.
   */
  mustEndFor(cacheKey: string): boolean {
    return this.#conversations.has(cacheKey) || (this.#questions.size > 0 && !this.#questions.has(cacheKey));
  }
}
