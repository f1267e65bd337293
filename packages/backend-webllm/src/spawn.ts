import { portBackend } from "@coreai/backend-port";
import { type Backend, CoreAIError } from "@coreai/core";

export interface BrowserOptions {
  /** The most tokens in a prompt and its reply. Defaults to 4,096. */
  contextTokens?: number;
  /** Starts the worker, for a bundler that does not follow `new Worker(new URL(…))`. */
  worker?(): Worker;
}

interface Running {
  worker: Worker;
  backend: Backend;
  isOpen?: boolean;
}

/** The worker's script is megabytes long, and it cannot answer before it has come. */
const silenceMs = 120_000;

export function checkCount(name: string, value: number | undefined, least: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least)) return;
  throw new CoreAIError("bad-request", `"${name}" must be a whole number of at least ${least}.`);
}

/** As a link on the page would be read. A worker would read it from its own script. */
export function absolute(url: string | URL): string {
  return new URL(url, globalThis.document?.baseURI ?? location.href).href;
}

/**
 * A backend in a worker of its own, which starts at first use and is sent `settings` first. Ending the
 * worker is what stops a download, frees the model's memory, and clears a crashed engine for the next try.
 */
export function spawnedBackend(name: string, start: () => Worker, settings: () => object): Backend {
  let running: Running | undefined;
  /** A runtime tries a failed backend again and again, and each try would load gigabytes only to fail. */
  let unfit: unknown;

  function spawn(signal: AbortSignal): Running {
    signal.throwIfAborted();
    if (unfit) throw unfit;
    if (typeof Worker === "undefined")
      throw new CoreAIError("model", `${name}() runs in a browser. In Node, use llamaCpp().`);
    const first = { settings: settings() };
    const worker = start();
    worker.postMessage(first);
    return { worker, backend: portBackend(worker, { silenceMs }) };
  }

  async function end(ended = running) {
    if (running === ended) running = undefined;
    ended?.worker.terminate();
    await ended?.backend.dispose();
  }

  return {
    async open(options) {
      running ??= spawn(options.signal);
      const own = running;
      try {
        const info = await own.backend.open(options);
        own.isOpen = true;
        return info;
      } catch (error) {
        if ((error as CoreAIError)?.code === "model") unfit = error;
        await end(own);
        throw error;
      }
    },
    async *generate(request) {
      const { signal } = request;
      running ??= spawn(signal);
      const own = running;
      try {
        // After a crash. An abort leaves it loading, for the next request.
        own.isOpen ||= Boolean(await own.backend.open({ signal }));
        yield* own.backend.generate(request);
      } catch (error) {
        const code = signal.aborted ? undefined : (error as CoreAIError).code;
        if (code === "model" && !own.isOpen) unfit = error;
        if (code === "server" || error === unfit) await end(own);
        throw error;
      }
    },
    forget: async (cacheKey, options) => running?.backend.forget?.(cacheKey, options),
    dispose() {
      unfit = undefined;
      return end();
    },
  };
}
