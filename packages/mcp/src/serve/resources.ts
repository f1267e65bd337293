import { CoreAIError } from "@coreai/core";
import { toJson } from "@coreai/tools";
import { ResourceNotFoundError } from "@modelcontextprotocol/server";
import type { McpService } from "../service.ts";
import type { McpResource } from "./options.ts";

/** The SDK's clients hang up on a message of 10 MB, and a character may take six bytes. */
const maxChars = 1_000_000;

export function resourcesOf(
  resources: readonly McpResource[],
): Pick<McpService, "listResources" | "readResource"> {
  const byUri = new Map<string, McpResource>();
  for (const resource of resources) {
    const uri = `coreai://${encodeURIComponent(resource.name)}`;
    if (byUri.has(uri))
      throw new CoreAIError(
        "bad-request",
        `There are two resources named "${resource.name}". Rename one of them.`,
      );
    byUri.set(uri, resource);
  }

  return {
    listResources: async () =>
      Array.from(byUri, ([uri, { name, description }]) => ({ uri, name, description })),
    async readResource(uri) {
      const resource = byUri.get(uri);
      if (!resource) throw new ResourceNotFoundError(uri);
      const value = toJson(await resource.read(), maxChars);
      const [mimeType, text] =
        typeof value === "string" ? ["text/plain", value] : ["application/json", JSON.stringify(value)];
      return { contents: [{ uri, mimeType, text }] };
    },
  };
}
