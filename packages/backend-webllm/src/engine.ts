import { type Port, serveBackend } from "@coreai/backend-port";
import { type Backend, type BackendInfo, CoreAIError, type ErrorCode, type OnProgress } from "@coreai/core";
import { createLock, messageOf } from "@coreai/tools";

/** A loaded model. It is asked for one thing at a time. */
export interface Engine extends Pick<Backend, "generate" | "forget"> {
  info: Pick<BackendInfo, "id" | "provider" | "contextTokens" | "warms">;
}

export type LoadEngine<Settings> = (settings: Settings, onProgress: OnProgress) => Promise<Engine>;

/** The worker's side of `spawnedBackend`. */
export function serveEngine<Settings>(
  load: LoadEngine<Settings>,
  scope: EventTarget & Pick<Port, "postMessage">,
): void {
  const serve = (event: Event) => serveBackend(backendOf(load, (event as MessageEvent).data.settings), scope);
  scope.addEventListener("message", serve, { once: true });
}

function backendOf<Settings>(load: LoadEngine<Settings>, settings: Settings): Backend {
  // An aborted request still has its last step to finish.
  const lock = createLock();
  let engine: Engine | undefined;
  return {
    async open({ onProgress = () => {} }) {
      engine = await load(settings, onProgress).catch((error: unknown) => {
        throw loadFailure(error);
      });
      return { ...engine.info, concurrency: 1, images: false, local: true };
    },
    async *generate(request) {
      const release = await lock(request.signal);
      try {
        yield* (engine as Engine).generate(request);
      } finally {
        release();
      }
    },
    async forget(cacheKey, options) {
      const release = await lock();
      await (engine?.forget?.(cacheKey, options) ?? Promise.resolve()).finally(release);
    },
    // The page ends the worker.
    dispose: async () => {},
  };
}

const advice: [sign: RegExp, code: ErrorCode, advice: string][] = [
  [/quota/i, "model", "The browser has too little storage for it. Free some, or use a smaller model."],
  [/content security/i, "model", "The content security policy needs 'wasm-unsafe-eval' in script-src."],
  // All that is told of a worker that did not start.
  [/object Event/, "model", "The content security policy needs blob: in worker-src."],
  [/memory|DeviceLost|allocat/i, "model", "There is too little memory for it. Use a smaller model."],
  [
    /fetch|network|cache/i,
    "server",
    "Check the network, the model's address, and that the page may connect to it.",
  ],
];

function loadFailure(error: unknown): CoreAIError {
  if (error instanceof CoreAIError) return error;
  const [, code = "model", what = ""] = advice.find(([sign]) => sign.test(String(error))) ?? [];
  return new CoreAIError(
    code,
    `The model did not load: ${messageOf(error).replace(/\.$/, "")}. ${what}`.trim(),
  );
}
