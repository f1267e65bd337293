import { CoreAIError } from "@coreai/core";
import { Wllama } from "@wllama/wllama";

export interface RunSettings {
  name: string;
  wasmURL: string;
  contextTokens: number;
  threads: number | undefined;
  sequences: number;
}

/** A request can be stopped only between batches. */
const batchTokens = 16;

const quiet = () => {};
export const silentLogger: Record<"debug" | "log" | "warn" | "error", () => void> = {
  debug: quiet,
  log: quiet,
  warn: quiet,
  error: quiet,
};

/** Loads the model into a llama.cpp of its own, whose memory is freed by `exit` and by nothing else. */
export async function startRun(files: Blob[], settings: RunSettings): Promise<Wllama> {
  const { name, wasmURL, contextTokens, threads, sequences } = settings;
  await checkWasm(wasmURL);
  // When its own worker does not start, wllama logs the event and waits for ever.
  const blocked = Promise.withResolvers<never>();
  const error = (what: unknown) => what instanceof Event && blocked.reject(what);
  const wllama = new Wllama(
    { default: wasmURL },
    { suppressNativeLog: true, logger: { ...silentLogger, error } },
  );
  // Otherwise it loads a build for older browsers from a CDN.
  wllama.setCompat(null);

  const loading = wllama.loadModel(files, {
    n_ctx: contextTokens * sequences,
    n_parallel: sequences,
    kv_unified: false,
    cache_idle_slots: false,
    n_batch: batchTokens,
    n_threads: threads,
    n_gpu_layers: 0,
    warmup: false,
  });
  await Promise.race([loading, blocked.promise]);
  // It reports no failure to load, but then has no context.
  if (wllama.getLoadedContextInfo().n_ctx) return wllama;
  const message = `${name} did not load: it is damaged, or too large for the browser's memory. Use a smaller model, or fewer "contextTokens".`;
  throw new CoreAIError("model", message);
}

/** A key and a value of two bytes each, for every layer. It is too high for a hybrid model. */
export function stateBytesPerToken(wllama: Wllama): number {
  const { hparams, meta } = wllama.getModelMetadata();
  const field = (key: string) => Number(meta[`${meta["general.architecture"]}.attention.${key}`]);
  const heads = field("head_count");
  const width = (field("key_length") || hparams.nEmbd / heads) * (field("head_count_kv") || heads);
  return 4 * hparams.nLayer * (width || hparams.nEmbd);
}

/** wllama itself would fail with an error that names nothing. */
export async function checkWasm(url: string): Promise<void> {
  const { ok, headers, body } = await fetch(url);
  await body?.cancel();
  if (!ok || headers.get("content-type")?.includes("html"))
    throw new CoreAIError("model", `wllama.wasm is not at ${url}. Serve it, and give its "wasmURL".`);
}
