import { messageOf } from "@coreai/tools";
import type { Client } from "@modelcontextprotocol/client";
import { createLink, isAnswer, type Link, type McpSource, noTimeout } from "./link.ts";
import { failure, type McpService } from "./service.ts";

/** A game that runs elsewhere, whose own guards decide each call. It is reached again after it restarts. */
export async function attachMcp(
  source: McpSource,
  { timeoutMs = 30_000 }: { timeoutMs?: number } = {},
): Promise<McpService> {
  const { service, changed } = createRelay({ reach: () => link.reach(), close: () => link.close() });
  const link: Link = createLink(source, { timeoutMs, onChanged: changed, onOpen: async () => changed() });
  await link.reach();
  return service;
}

/** Passes requests on. While the game is away its lists are empty, and a call says why. */
export function createRelay({ reach, close }: Link): { service: McpService; changed(): void } {
  const listeners = new Set<() => void>();
  const ifThere = () => reach().catch(() => undefined);

  const service: McpService = {
    async introduce() {
      const client = await ifThere();
      if (!client)
        return { name: "coreai", instructions: "Once the game is there, read coreai://instructions." };
      return { name: client.getServerVersion()?.name ?? "coreai", instructions: client.getInstructions() };
    },
    listTools: async () => (await (await ifThere())?.listTools())?.tools ?? [],
    listResources: async () => (await (await ifThere())?.listResources())?.resources ?? [],
    listPrompts: async () => (await (await ifThere())?.listPrompts())?.prompts ?? [],
    readResource: async (uri) => ({ contents: (await (await reach()).readResource({ uri })).contents }),
    async getPrompt(request) {
      const { description, messages } = await (await reach()).getPrompt(request);
      return { description, messages };
    },
    async callTool(call, signal) {
      let client: Client;
      try {
        client = await reach();
      } catch (error) {
        return failure(`Not done: ${messageOf(error)}`);
      }
      try {
        // An approval may take minutes. The outside agent's own client decides how long to wait.
        const { content, structuredContent, isError } = await client.callTool(call, {
          signal,
          timeout: noTimeout,
        });
        return { content, structuredContent, isError };
      } catch (error) {
        if (isAnswer(error)) throw error;
        return failure("Unknown: The game was lost before it answered. It may or may not have taken effect.");
      }
    },
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close,
  };
  return {
    service,
    changed() {
      for (const listener of listeners) listener();
    },
  };
}
