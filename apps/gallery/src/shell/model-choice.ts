import type { Backend } from "@coreai/core";

export type ModelChoice =
  | { kind: "local" }
  | { kind: "browser" }
  | { kind: "endpoint"; baseURL: string; model: string; apiKey: string };

const storageKey = "coreai:model";

/** The choice, and so a key, is kept for this tab alone and goes when the tab closes. */
export function readChoice(): ModelChoice {
  return JSON.parse(sessionStorage.getItem(storageKey) ?? '{ "kind": "local" }');
}

export function writeChoice(choice: ModelChoice): void {
  sessionStorage.setItem(storageKey, JSON.stringify(choice));
}

export function nameOf(choice: ModelChoice): string {
  if (choice.kind === "endpoint") return choice.model || new URL(choice.baseURL).host;
  return choice.kind === "local" ? "Local model" : "Browser model";
}

/** Where a page with this choice may connect. The browser's model comes from a hub that redirects. */
export function sourcesOf(choice: ModelChoice): string {
  if (choice.kind === "endpoint") return `'self' ${new URL(choice.baseURL).origin}`;
  return choice.kind === "local" ? "'self'" : "'self' blob: https:";
}

/** Only the chosen backend's code is fetched. */
export async function backendOf(choice: ModelChoice): Promise<Backend | Backend[]> {
  switch (choice.kind) {
    case "local": {
      const { portBackend, socketPort } = await import("@coreai/backend-port");
      return portBackend(socketPort(new WebSocket("/model")));
    }
    case "browser":
      throw new Error("This build has no model for the browser.");
    case "endpoint": {
      const { openAI } = await import("@coreai/backend-openai");
      const { baseURL, model, apiKey } = choice;
      return openAI({ baseURL, model: model || undefined, apiKey: apiKey || undefined });
    }
  }
}
