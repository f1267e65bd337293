import { CoreAIError, type OnProgress } from "@coreai/core";
import { createDialect, drive, type LoadedPrompt, type Prompt, type TokenModel } from "@coreai/dialects";
import { Wllama } from "@wllama/wllama";
import type { Engine } from "../engine.ts";
import { Vocabulary } from "../vocabulary.ts";
import { readGguf } from "./gguf.ts";
import { withHeartbeat } from "./heartbeat.ts";
import { predict } from "./predict.ts";

export interface WllamaSettings {
  url: string;
  wasmURL: string | undefined;
  contextTokens: number;
  threads: number | undefined;
}

/** A request can be stopped only between batches. */
const batchTokens = 16;

export async function loadWllama(settings: WllamaSettings, onProgress: OnProgress): Promise<Engine> {
  const { url, contextTokens, threads } = settings;
  const name = new URL(url).pathname.split("/").at(-1) as string;
  // Here and not in the page's code, which Vite's dev server bundles ahead without following this address.
  const wasmURL = settings.wasmURL ?? new URL("@wllama/wllama/esm/wasm/wllama.wasm", import.meta.url).href;
  checkBrowser();
  await checkWasm(wasmURL);

  // When its own worker does not start, wllama logs the event and waits for ever.
  const blocked = Promise.withResolvers<never>();
  const quiet = () => {};
  const error = (what: unknown) => what instanceof Event && blocked.reject(what);
  const logger = { debug: quiet, log: quiet, warn: quiet, error };
  const wllama = new Wllama({ default: wasmURL }, { suppressNativeLog: true, logger });
  // Otherwise it loads a build for older browsers from a CDN.
  wllama.setCompat(null);

  const model = await wllama.modelManager.getModelOrDownload(
    { url },
    { progressCallback: ({ loaded, total }) => onProgress({ stage: "download", name, done: loaded, total }) },
  );
  onProgress({ stage: "load", name, done: 0, total: 1 });
  const files = await model.open();
  const { tokenizer, ...source } = await readGguf(files[0] as Blob, name).catch(async (error: unknown) => {
    // A server may answer any path with its home page, and that must not stay in the cache.
    await model.remove();
    throw error;
  });
  if (!source.template)
    throw new CoreAIError("model", `${name} has no chat template. Use an instruct model.`);
  const vocabulary = new Vocabulary(tokenizer);
  const dialect = createDialect({ ...source, controlTokens: vocabulary.markers });
  const { lanes } = dialect;

  const loading = wllama.loadModel(files, {
    n_ctx: contextTokens * lanes.length,
    n_parallel: lanes.length,
    kv_unified: false,
    cache_idle_slots: false,
    n_batch: batchTokens,
    n_threads: threads,
    n_gpu_layers: 0,
    warmup: false,
  });
  await Promise.race([loading, blocked.promise]);
  // It reports no failure to load, but then has no context.
  if (!wllama.getLoadedContextInfo().n_ctx) {
    const message = `${name} did not load: it is damaged, or too large for the browser's memory. Use a smaller model, or fewer "contextTokens".`;
    throw new CoreAIError("model", message);
  }
  onProgress({ stage: "load", name, done: 1, total: 1 });

  function load({ text }: Prompt, signal: AbortSignal, beat: () => void): LoadedPrompt {
    const tokens = vocabulary.prompt(text, contextTokens);
    let cached: number | undefined;
    function onBatch(kept: number | undefined) {
      cached ??= kept;
      beat();
    }
    const model: TokenModel = {
      size: contextTokens - 8,
      tokenize: vocabulary.tokenize,
      textOf: vocabulary.textOf,
      endsReply: (token) => wllama.isTokenEOG(token),
      predict: (prompt) => predict(prompt, { wllama, vocabulary, signal, onBatch }),
    };
    return {
      model,
      tokens,
      warm: () => model.predict(tokens),
      get cached() {
        return Math.min(cached ?? 0, tokens.length);
      },
    };
  }

  return {
    info: { id: name.replace(/\.gguf$/, ""), provider: "wllama", contextTokens, warms: true },
    generate: (request) =>
      withHeartbeat((beat) => drive(dialect, request, async (prompt) => load(prompt, request.signal, beat))),
  };
}

function checkBrowser(): void {
  if (!isSecureContext)
    throw new CoreAIError("model", "wllama() needs a page that is served over HTTPS or from localhost.");
  // A module with one 64-bit memory. Compiling it also tries the page's policy, before any download.
  const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 5, 3, 1, 4, 0);
  if (!WebAssembly.validate(probe))
    throw new CoreAIError("model", "This browser has no 64-bit WebAssembly memory, which wllama() needs.");
  new WebAssembly.Module(probe);
}

/** wllama itself would fail only after the model's download, and with an error that names nothing. */
async function checkWasm(url: string): Promise<void> {
  const { ok, headers, body } = await fetch(url);
  await body?.cancel();
  if (!ok || headers.get("content-type")?.includes("html"))
    throw new CoreAIError("model", `wllama.wasm is not at ${url}. Serve it, and give its "wasmURL".`);
}
