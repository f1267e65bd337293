import type { Backend } from "@coreai/core";

export interface ModelOptions {
  model?: string;
  url?: string;
  key?: string;
  threads?: number;
}

export async function createBackend({ model, url, key, threads }: ModelOptions): Promise<Backend> {
  if (url !== undefined) {
    const { openAI } = await import("@coreai/backend-openai");
    return openAI({ baseURL: url, model, apiKey: key ?? (process.env.COREAI_API_KEY || undefined) });
  }
  if (key !== undefined) throw new Error("--key is for a server. Add --url.");
  const { llamaCpp } = await import("@coreai/backend-llamacpp");
  return llamaCpp({ model, threads });
}
