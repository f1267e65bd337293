import type { Backend, CoreAIError } from "@coreai/core";

/** The standby is opened only where the preferred one cannot run. In a list, `prepare` would download both. */
export function firstToOpen(preferred: Backend, standby: Backend): Backend {
  let chosen = preferred;
  return {
    async open(options) {
      try {
        return await chosen.open(options);
      } catch (error) {
        if (chosen === standby || (error as CoreAIError)?.code !== "model") throw error;
        options.onProgress?.({ stage: "notice", message: (error as CoreAIError).message });
        chosen = standby;
        return chosen.open(options);
      }
    },
    generate: (request) => chosen.generate(request),
    forget: async (cacheKey) => chosen.forget?.(cacheKey),
    dispose: (options) => chosen.dispose(options),
  };
}
