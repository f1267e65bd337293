import type { Backend } from "@coreai/core";

/** A text that is empty stands for the backend's default. */
export interface ModelChoice {
  kind: "local" | "gpu" | "cpu" | "endpoint";
  model: string;
  baseURL: string;
  apiKey: string;
}

const storageKey = "coreai:model";

/** The choice, and so a key, is kept for this tab alone and goes when the tab closes. */
export function readChoice(): ModelChoice {
  const stored = JSON.parse(sessionStorage.getItem(storageKey) ?? "{}");
  return { kind: "local", model: "", baseURL: "", apiKey: "", ...stored };
}

export function writeChoice(choice: ModelChoice): void {
  sessionStorage.setItem(storageKey, JSON.stringify(choice));
}

export function nameOf({ kind, model, baseURL }: ModelChoice): string {
  if (kind === "endpoint") return model || new URL(baseURL).host;
  return kind === "local" ? "Local model" : "Browser model";
}

/** Where a page with this choice may connect. The browser's own models are fetched by their workers. */
export function sourcesOf({ kind, baseURL }: ModelChoice): string {
  return kind === "endpoint" ? `'self' ${new URL(baseURL).origin}` : "'self'";
}

/** Only the chosen backend's code is fetched. */
export async function backendOf({ kind, baseURL, ...texts }: ModelChoice): Promise<Backend> {
  const [model, apiKey] = [texts.model || undefined, texts.apiKey || undefined];
  switch (kind) {
    case "local": {
      const { portBackend, socketPort } = await import("@coreai/backend-port");
      return portBackend(socketPort(new WebSocket("/model")));
    }
    case "gpu":
      return (await import("@coreai/backend-webllm")).webLLM({ model });
    case "cpu":
      return (await import("@coreai/backend-webllm/wllama")).wllama({ model });
    case "endpoint":
      return (await import("@coreai/backend-openai")).openAI({ baseURL, model, apiKey });
  }
}
