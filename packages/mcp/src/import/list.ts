import { CoreAIError } from "@coreai/core";
import type { Client, Tool as Listing, RequestOptions } from "@modelcontextprotocol/client";
import { z } from "zod";

const maxPages = 1000;
const text = z.string().optional().catch(undefined);
const page = z.object({
  tools: z.array(
    z.looseObject({
      name: z.string(),
      title: text,
      description: text,
      inputSchema: z.looseObject({}).catch({}),
    }),
  ),
  nextCursor: text,
});

/** Every page of a server's tools. The SDK's own `listTools` refuses a whole list for one schema that lacks its type. */
export async function listTools(client: Client, options: RequestOptions): Promise<Listing[]> {
  if (!client.getServerCapabilities()?.tools) return [];
  const tools: Listing[] = [];
  let cursor: string | undefined;
  for (let count = 0; count < maxPages; count++) {
    const result = await client.request({ method: "tools/list", params: { cursor } }, page, options);
    // With an `outputSchema`, the SDK would report a write that was done as failed, for the form of its result.
    for (const { outputSchema: _, inputSchema, ...rest } of result.tools)
      tools.push({ ...rest, inputSchema: { ...inputSchema, type: "object" } });
    cursor = result.nextCursor;
    if (!cursor) return tools;
  }
  throw new CoreAIError("server", `The MCP server's list of tools has no end after ${maxPages} pages.`);
}
