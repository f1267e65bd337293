import type { Backend } from "@coreai/core";

export interface ModelOptions {
  model?: string;
  url?: string;
  key?: string;
  threads?: number;
}

export function serverOf({
  url,
  key,
}: Pick<ModelOptions, "url" | "key">): { url: string; key?: string } | undefined {
  if (url !== undefined) return { url, key: key ?? (process.env.COREAI_API_KEY || undefined) };
  if (key !== undefined) throw new Error("--key is for a server. Add --url.");
  return undefined;
}

export async function createBackend(options: ModelOptions): Promise<Backend> {
  const { model, threads } = options;
  const server = serverOf(options);
  if (server) {
    const { openAI } = await import("@coreai/backend-openai");
    return openAI({ baseURL: server.url, model, apiKey: server.key });
  }
  const { llamaCpp } = await import("@coreai/backend-llamacpp");
  return llamaCpp({ model, threads });
}

/** The models that a server lists, but for those that only embed. */
export async function listModels(options: Omit<ModelOptions, "model">): Promise<string[]> {
  const server = serverOf(options);
  if (!server) throw new Error("--all-models is for a server. Add --url.");
  const url = URL.parse(server.url);
  if (!url) throw new Error("--url must be a URL, such as http://localhost:1234/v1.");
  url.pathname = `${url.pathname.replace(/(\/chat\/completions)?\/*$/, "") || "/v1"}/models`;
  const response = await fetch(url, {
    headers: server.key ? { authorization: `Bearer ${server.key.trim()}` } : {},
    redirect: "error",
    signal: AbortSignal.timeout(30_000),
  }).catch(() =>
    Promise.reject(new Error(`${url.origin} could not be reached. Check the server, the URL and the key.`)),
  );
  const { data } = ((await response.json().catch(() => null)) ?? {}) as { data?: { id?: unknown }[] };
  const names = Array.isArray(data)
    ? data.flatMap((model) => (typeof model?.id === "string" ? model.id : []))
    : [];
  const chatting = [...new Set(names)].filter((name) => !/embed/i.test(name));
  if (chatting.length > 0) return chatting;
  throw new Error(
    `${url.origin} lists no chat model (HTTP ${response.status}). Check the key, or name models with --model.`,
  );
}
