import { commonLength, type Logits } from "@coreai/dialects";
import type { RawCompletionChunk, Wllama } from "@wllama/wllama";
import type { Vocabulary } from "../vocabulary.ts";

/** wllama passes on llama-server's requests and answers, which have more than its types say. */
interface Choice {
  text: string;
  logprobs: { content: { top_logprobs: { id: number; logprob: number }[] }[] } | null;
}

export interface Work {
  signal?: AbortSignal;
  /** Called after each batch that the model has read. */
  onBatch?(): void;
}

const isHalf = (text: string) => text.endsWith("\ufffd");

/** One of llama.cpp's sequences. It keeps the last prompt, and computes only what the next one adds. */
export class Slot {
  /** The `cacheKey` of the conversation that it holds. */
  owner: string | undefined;
  /** How much of the last prompt was not computed again. */
  cached = 0;
  readonly #wllama: Wllama;
  readonly #vocabulary: Vocabulary;
  readonly #id: number;

  constructor(wllama: Wllama, vocabulary: Vocabulary, id: number) {
    this.#wllama = wllama;
    this.#vocabulary = vocabulary;
    this.#id = id;
  }

  async predict(tokens: readonly number[], work: Work): Promise<Logits> {
    const { textOf, tokenize } = this.#vocabulary;
    if (isHalf(textOf(tokens.slice(-4)))) return this.#finishCharacter(tokens, work);
    // The probabilities are from before the bias. Without it, half a character would bring none.
    const options = { max_tokens: 1, n_probs: 64, logit_bias: { [tokenize("\n")[0] as number]: 1000 } };
    const choices = await this.#complete(tokens, options, work);
    const top = choices.flatMap((choice) => choice.logprobs?.content ?? [])[0]?.top_logprobs;
    if (!top) throw new Error("wllama gave no token probabilities.");
    const offered = top.filter(({ id }, rank) => rank === 0 || !isHalf(textOf([id])));
    return new Map(offered.map(({ id, logprob }) => [id, logprob]));
  }

  async clear(): Promise<void> {
    this.owner = undefined;
    await this.predict(this.#vocabulary.tokenize("."), {});
  }

  /**
   * wllama takes a prompt only as text, which cannot end in half a character. So such a token is offered
   * only when it is the likeliest, and the model is then left to write that character by itself.
   */
  async #finishCharacter(tokens: readonly number[], work: Work): Promise<Logits> {
    const { textOf, tokenize } = this.#vocabulary;
    const half = [1, 2, 3, 4, 5, 6].find((count) => !isHalf(textOf(tokens.slice(-count - 4, -count)))) ?? 0;
    const choices = await this.#complete(
      tokens.slice(0, tokens.length - half),
      { max_tokens: half + 3 },
      work,
    );
    const written = tokenize(choices.map(({ text }) => text).join(""));
    const next = commonLength(tokens.slice(-half), written) === half ? written[half] : undefined;
    // A replacement character may also be the player's own.
    return new Map([[next ?? (tokenize(" ")[0] as number), 0]]);
  }

  async #complete(tokens: readonly number[], options: object, { signal, onBatch }: Work): Promise<Choice[]> {
    const wllama = this.#wllama;
    // llama.cpp adds the opening token itself.
    const opens = wllama.mustAddBosToken() && tokens[0] === wllama.getBOS();
    const choices: Choice[] = [];
    await wllama.createCompletion({
      ...{ ...options, id_slot: this.#id, cache_prompt: true },
      prompt: this.#vocabulary.textOf(tokens.slice(opens ? 1 : 0)),
      temperature: 0,
      return_progress: true,
      abortSignal: signal,
      stream: true,
      onData: (chunk: RawCompletionChunk) => {
        this.cached = chunk.timings?.cache_n ?? this.cached;
        choices.push(...chunk.choices);
        onBatch?.();
      },
    });
    return choices;
  }
}
