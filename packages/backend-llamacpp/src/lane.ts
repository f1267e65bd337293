import { CoreAIError } from "@coreai/core";
import { commonLength, type Logits, type TokenModel } from "@coreai/dialects";
import type { LlamaContextSequence, Token } from "node-llama-cpp";

/** Sampling cuts the logits down to these before they are sorted, which is far cheaper than sorting all. */
const likeliest = { logits: true, options: { temperature: 1, topK: 64, topP: 1 } };
/** Room that a prompt must leave for its reply. */
const replyTokens = 128;

/** One sequence of the context. It computes only the tokens that it does not hold yet. */
export class Lane {
  readonly sequence: LlamaContextSequence;
  readonly #chunk: number;

  /** A batch cannot be stopped, so `chunk` bounds how long an abort waits. */
  constructor(sequence: LlamaContextSequence, chunk: number) {
    this.sequence = sequence;
    this.#chunk = chunk;
  }

  /** How many of these tokens it holds already. */
  holds(tokens: readonly Token[]): number {
    return commonLength(this.sequence.contextTokens, tokens);
  }

  /** Throws `context-overflow` unless a prompt fits. llama.cpp would drop the start of the prompt. */
  checkRoom(length: number): void {
    const size = this.sequence.contextSize;
    if (length + Math.min(replyTokens, size / 4) < size) return;
    const message = `The prompt has ${length} tokens, which leaves no room to reply in a window of ${size}. Shorten it, or raise "contextTokens".`;
    throw new CoreAIError("context-overflow", message);
  }

  /** Drops all but a start of these tokens, and returns its length. A hybrid model drops back to a checkpoint. */
  async rewind(tokens: Token[]): Promise<number> {
    // Without `false` it would also keep matching runs from further on, whose state is then wrong.
    await this.sequence.adaptStateToTokens(tokens, false);
    return this.sequence.nextTokenIndex;
  }

  /** Makes sure that it holds these tokens. It keeps what it holds after them. */
  async fill(tokens: readonly Token[], signal: AbortSignal): Promise<void> {
    if (this.holds(tokens) === tokens.length) return;
    const rest = await this.#advance(tokens, tokens.length, signal);
    await this.sequence.evaluateWithoutGeneratingNewTokens(rest);
    // A hybrid model can go back only to a checkpoint. Others ignore this.
    await this.sequence.takeCheckpoint();
  }

  /** This lane as dialects drive it, until the signal aborts. */
  asModel(signal: AbortSignal): TokenModel {
    const { model, contextSize } = this.sequence;
    return {
      size: contextSize - 2,
      tokenize: (text) => model.tokenize(text, true, "trimLeadingSpace"),
      textOf: (tokens, before) => model.detokenize(tokens as Token[], true, before as Token[]),
      endsReply: (token) => model.isEogToken(token as Token),
      predict: (tokens, wanted) => this.#predict(tokens as Token[], wanted as Token[] | undefined, signal),
    };
  }

  async #predict(
    tokens: readonly Token[],
    wanted: Token[] | undefined,
    signal: AbortSignal,
  ): Promise<Logits> {
    // Logits come only from a token that is computed now.
    const rest = await this.#advance(tokens, tokens.length - 1, signal);
    const last = rest.pop() as Token;
    const generateNext = wanted
      ? { logits: { filter: { tokens: wanted, includeSelected: true } } }
      : likeliest;
    const results = await this.sequence.controlledEvaluate([...rest, [last, { generateNext }]]);
    return results.at(-1)?.next.logits ?? new Map();
  }

  /** Keeps at most `keep` of the tokens, computes all but the last chunk, and returns that. */
  async #advance(tokens: readonly Token[], keep: number, signal: AbortSignal): Promise<Token[]> {
    const { sequence } = this;
    signal.throwIfAborted();
    await this.rewind(tokens.slice(0, keep));
    while (tokens.length - sequence.nextTokenIndex > this.#chunk) {
      const from = sequence.nextTokenIndex;
      await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(from, from + this.#chunk));
      signal.throwIfAborted();
    }
    return tokens.slice(sequence.nextTokenIndex);
  }
}
