import { commonLength, type Logits } from "@coreai/dialects";
import type { RawCompletionChunk, Wllama } from "@wllama/wllama";
import type { Vocabulary } from "../vocabulary.ts";

/** wllama passes on llama-server's requests and answers, which have more than its types say. */
interface Choice {
  text: string;
  logprobs: { content: { top_logprobs: { id: number; logprob: number }[] }[] } | null;
}

export interface Work {
  wllama: Wllama;
  vocabulary: Vocabulary;
  signal: AbortSignal;
  /** Called after each batch that the model has read. The last also tells how many tokens it had kept. */
  onBatch(cached: number | undefined): void;
}

const isHalf = (text: string) => text.endsWith("\ufffd");

/** The likeliest next tokens. llama.cpp picks the sequence that shares the most, and computes only the rest. */
export async function predict(tokens: readonly number[], work: Work): Promise<Logits> {
  const { textOf, tokenize } = work.vocabulary;
  const isCut = (end: number) => isHalf(textOf(tokens.slice(Math.max(0, end - 4), end)));
  const half = [0, 1, 2, 3, 4, 5, 6].find((count) => !isCut(tokens.length - count));
  if (half) return finishCharacter(tokens, half, work);

  // The probabilities are from before the bias. Without it, half a character would bring none.
  const options = { max_tokens: 1, n_probs: 64, logit_bias: { [tokenize("\n")[0] as number]: 1000 } };
  const choices = await complete(tokens, options, work);
  const top = choices.flatMap((choice) => choice.logprobs?.content ?? [])[0]?.top_logprobs;
  if (!top) throw new Error("wllama gave no token probabilities.");
  const offered = top.filter(({ id }, rank) => rank === 0 || !isHalf(textOf([id])));
  return new Map(offered.map(({ id, logprob }) => [id, logprob]));
}

/**
 * wllama takes a prompt only as text, which cannot end in half a character. So such a token is offered
 * only when it is the likeliest, and the model is then left to write that character by itself.
 */
async function finishCharacter(tokens: readonly number[], half: number, work: Work): Promise<Logits> {
  const { tokenize } = work.vocabulary;
  const choices = await complete(tokens.slice(0, -half), { max_tokens: half + 3 }, work);
  const written = tokenize(choices.map(({ text }) => text).join(""));
  const next = commonLength(tokens.slice(-half), written) === half ? written[half] : undefined;
  // A replacement character may also be the player's own.
  return new Map([[next ?? (tokenize(" ")[0] as number), 0]]);
}

async function complete(tokens: readonly number[], options: object, work: Work): Promise<Choice[]> {
  const { wllama, vocabulary, signal, onBatch } = work;
  // llama.cpp adds the opening token itself.
  const opens = wllama.mustAddBosToken() && tokens[0] === wllama.getBOS();
  const choices: Choice[] = [];
  await wllama.createCompletion({
    ...options,
    prompt: vocabulary.textOf(tokens.slice(opens ? 1 : 0)),
    temperature: 0,
    return_progress: true,
    abortSignal: signal,
    stream: true,
    onData(chunk: RawCompletionChunk) {
      choices.push(...chunk.choices);
      onBatch(chunk.timings?.cache_n);
    },
  });
  return choices;
}
