import { type Backend, CoreAIError } from "@coreai/core";
import { commonLength, drive, type LoadedPrompt, type Prompt } from "@coreai/dialects";
import { createLock } from "@coreai/tools";
import { type Engine, loadEngine } from "./engine.ts";
import type { LlamaCppOptions } from "./options.ts";

/** Runs a GGUF model in this process. Nothing is downloaded or loaded until it is first used. */
export function llamaCpp(options: LlamaCppOptions = {}): Backend {
  for (const name of ["threads", "contextTokens"] as const) {
    const value = options[name];
    if (value !== undefined && !(Number.isInteger(value) && value > 0)) {
      throw new CoreAIError("bad-request", `"${name}" must be a whole number of at least 1.`);
    }
  }
  // An aborted request still has its last batch to finish, and the next must wait for that.
  const lock = createLock();
  let engine: Engine | undefined;

  return {
    async open(openOptions) {
      const release = await lock(openOptions.signal);
      try {
        engine ??= await loadEngine(options, openOptions);
        return {
          id: engine.name,
          provider: "llama.cpp",
          contextTokens: engine.contextTokens,
          concurrency: 1,
          images: false,
          warms: true,
        };
      } finally {
        release();
      }
    },

    async *generate(request) {
      const { signal } = request;
      const release = await lock(signal);
      try {
        const loaded = engine;
        if (!loaded)
          throw new CoreAIError("bad-request", "This backend is not open. Give each runtime its own.");
        yield* drive(loaded.dialect, request, (prompt) => load(loaded, prompt, signal));
      } finally {
        release();
      }
    },

    async dispose() {
      const release = await lock();
      const loaded = engine;
      engine = undefined;
      release();
      await loaded?.dispose();
    },
  };
}

/** Brings a prompt's lane as far as kept state can. */
async function load({ vocabulary, lanes, states }: Engine, prompt: Prompt, signal: AbortSignal) {
  const lane = lanes[prompt.lane];
  const tokens = vocabulary.prompt(prompt.text);
  lane.checkRoom(tokens.length);
  // The last token of a start may merge with what follows it.
  const startOf = (text: string) =>
    tokens.slice(0, commonLength(vocabulary.prompt(text).slice(0, -1), tokens));

  const held = await lane.rewind(tokens);
  const restored = await states.fill(lane, prompt.heads.map(startOf), signal);
  if (prompt.stable && lane.sequence.needsCheckpoints) await lane.fill(startOf(prompt.stable), signal);
  const warm = () => lane.fill(tokens, signal);
  return {
    model: lane.asModel(signal),
    tokens,
    cached: Math.max(held, restored),
    warm,
  } satisfies LoadedPrompt;
}
