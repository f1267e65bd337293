import { type Backend, CoreAIError } from "@coreai/core";
import { drive } from "@coreai/dialects";
import { createLock } from "@coreai/tools";
import { type Engine, loadEngine, shelfOf } from "./engine.ts";
import type { Lane } from "./lane.ts";
import { loadPrompt } from "./load-prompt.ts";
import { checkOptions, type LlamaCppOptions } from "./options.ts";
import { removeKept } from "./states/state-cache.ts";

/** Runs a GGUF model in this process. Nothing is downloaded or loaded until it is first used. */
export function llamaCpp(options: LlamaCppOptions = {}): Backend {
  checkOptions(options);
  const lock = createLock();
  let engine: Engine | undefined;

  return {
    async open(openOptions) {
      const release = await lock(openOptions.signal);
      try {
        engine ??= await loadEngine(options, openOptions);
        const { name: id, window: contextTokens, concurrency } = engine;
        return {
          id,
          provider: "llama.cpp",
          contextTokens,
          concurrency,
          images: false,
          warms: true,
          local: true,
        };
      } finally {
        release();
      }
    },

    async *generate(request) {
      const { signal, cacheKey: conversation, priority = "player", typing } = request;
      const loaded = engine;
      if (!loaded)
        throw new CoreAIError("bad-request", "This backend is not open. Give each runtime its own.");
      let lane: Lane | undefined;
      const giveBack = () => {
        if (lane) loaded.lanes.giveBack(lane);
        lane = undefined;
      };
      try {
        yield* drive(loaded.dialect, request, async (prompt) => {
          giveBack();
          const tenant = { id: `${prompt.lane} ${conversation}`, conversation };
          lane = await loaded.lanes.borrow(tenant, priority === "player" || typing !== undefined, signal);
          return loadPrompt(loaded, lane, tenant, prompt, request);
        });
      } finally {
        giveBack();
      }
    },

    async forget(conversation) {
      const loaded = engine;
      await loaded?.lanes.clear(conversation);
      await loaded?.states.forget((tenant) => tenant.conversation === conversation);
      loaded?.vocabulary.forget();
      await removeKept(shelfOf(options), conversation);
    },

    async dispose({ resumes } = {}) {
      const release = await lock();
      const loaded = engine;
      engine = undefined;
      release();
      // An aborted request still has its last batch to finish.
      await loaded?.lanes.untilFree();
      if (resumes) await loaded?.states.keep(loaded.lanes.free).catch(() => {});
      await loaded?.states.forget(() => true);
      await loaded?.model.llama.dispose();
    },
  };
}
