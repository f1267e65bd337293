import { CoreAIError, type Embedder } from "@coreai/core";
import { letFramePass, messageOf, once } from "@coreai/tools";

export interface LocalEmbedderOptions {
  /** A hub name or a folder, with ONNX weights. Defaults to `Xenova/all-MiniLM-L6-v2`, which is 23 MB and for English. */
  model?: string;
  /** In Node, the folder that it is downloaded to. */
  cache?: string;
}

/** An embedder that runs in this process, on `@huggingface/transformers`. It loads at its first use. */
export function localEmbedder({
  model = "Xenova/all-MiniLM-L6-v2",
  cache,
}: LocalEmbedderOptions = {}): Embedder {
  const load = once(async () => {
    try {
      const { pipeline } = await import("@huggingface/transformers");
      // A second thread would spin beside the language model's.
      const session_options = { intraOpNumThreads: 1 };
      return await pipeline("feature-extraction", model, { dtype: "q8", cache_dir: cache, session_options });
    } catch (cause) {
      const advice = "Check the name and the network, and that @huggingface/transformers is installed.";
      throw new CoreAIError("model", `${model} could not be loaded (${messageOf(cause)}). ${advice}`, {
        cause,
      });
    }
  });

  return {
    id: model,
    async embed(texts, { signal }) {
      const extract = await load();
      const vectors: Float32Array[] = [];
      // One at a time: it runs on the game's thread, and padding would change a quantised model's vectors.
      for (const text of texts) {
        signal.throwIfAborted();
        vectors.push((await extract(text, { pooling: "mean" })).data as Float32Array);
        await letFramePass();
      }
      return vectors;
    },
  };
}
