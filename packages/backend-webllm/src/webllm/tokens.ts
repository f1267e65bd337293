import { commonLength, type Dialect, drive, type Logits } from "@coreai/dialects";
import type { LogitProcessor, MLCEngine } from "@mlc-ai/web-llm";
import type { Driver } from "./chat.ts";
import type { ModelFiles } from "./model-files.ts";

const likeliest = 64;

/** Keeps the logits of the engine's last step. */
export class LogitTap implements LogitProcessor {
  logits: Float32Array = new Float32Array();

  processLogits(logits: Float32Array): Float32Array {
    this.logits = logits;
    return logits;
  }

  processSampledToken(): void {}

  resetState(): void {}
}

/** Drives any other model token by token, as a local one is. The engine's one cache can grow but not rewind. */
export function tokenDriver(
  engine: MLCEngine,
  {
    tap,
    dialect,
    vocabulary,
    conversation,
    window,
  }: ModelFiles & { tap: LogitTap; dialect: Dialect; window: number },
): Driver {
  const { tokenize, textOf } = vocabulary;
  const endsReply = (token: number) => conversation.stop_token_ids.includes(token);
  let held: readonly number[] = [];
  const reusable = (tokens: readonly number[]) =>
    commonLength(held, tokens) === held.length ? held.length : 0;

  async function predict(tokens: readonly number[], wanted?: readonly number[]): Promise<Logits> {
    const added = tokens.slice(reusable(tokens));
    if (added.length === tokens.length) await engine.resetChat();
    // If the step fails, nothing is known of the cache.
    held = [];
    if (added.length > 0) await engine.forwardTokensAndSample(added, added.length > 1);
    held = tokens;
    const chosen = [...best(tap.logits, wanted ? 1 : likeliest), ...(wanted ?? [])];
    return new Map(chosen.map((token) => [token, tap.logits[token] as number]));
  }

  return {
    generate: (request) =>
      drive(dialect, request, async ({ text }) => {
        const tokens = vocabulary.prompt(text, window);
        const step: typeof predict = (prompt, wanted) => {
          request.signal.throwIfAborted();
          return predict(prompt, wanted);
        };
        const model = { size: window - 2, tokenize, textOf, endsReply, predict: step };
        return { model, tokens, cached: reusable(tokens) };
      }),
    async clear() {
      held = [];
      await engine.resetChat();
    },
  };
}

/** The tokens with the highest logits, in one pass: sorting a whole vocabulary takes longer than a step. */
function best(logits: Float32Array, count: number): number[] {
  const top: number[] = [];
  let least = Number.NEGATIVE_INFINITY;
  logits.forEach((logit, token) => {
    if (logit <= least) return;
    top.splice(top.findLastIndex((other) => (logits[other] as number) >= logit) + 1, 0, token);
    if (top.length > count) least = logits[top.pop() as number] as number;
  });
  return top;
}
