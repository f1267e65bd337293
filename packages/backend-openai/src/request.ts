import type { BackendRequest, Json } from "@coreai/core";
import { type ChatMessage, createDefuse, toChat, toChatTools } from "@coreai/dialects";
import { reasoningFields, type Server } from "./server.ts";

/** What a server wants back with a reply that made calls. */
export type Echo = {
  calls: { id?: string; extra_content?: Json }[];
  /** Reasoning, under the field names that it came in. */
  fields: Record<string, Json>;
};

// Servers tokenize the rendered prompt whole, so a player's `<|im_end|>` would end the turn there too.
const defuse = createDefuse();

export function toChatRequest(request: BackendRequest, server: Server): Record<string, unknown> {
  const { toolChoice, output, maxTokens, temperature, seed } = request;
  const { kind, model } = server;
  // Not every server can be told to call one tool of several, but all can be shown only that one.
  // Ollama ignores `tool_choice`, so there the list is the only way to say "none" as well.
  const narrowed = toolChoice === "required" || (toolChoice === "none" && kind === "ollama");
  const tools = toChatTools(narrowed ? request.allowed : request.tools, defuse);
  // Local servers hold the whole reply to the schema, which would rule out a call.
  const constrained = kind === "openai" ? output?.type === "object" : toolChoice === "none";

  return {
    model,
    messages: toChat(request, defuse).map(createMessageWriter(model)),
    ...(tools.length > 0 && { tools, ...(toolChoice !== "auto" && { tool_choice: toolChoice }) }),
    ...(output &&
      constrained && {
        response_format: { type: "json_schema", json_schema: { name: "output", schema: output } },
      }),
    [kind === "openai" ? "max_completion_tokens" : "max_tokens"]: maxTokens,
    temperature,
    seed,
    ...reasoningFields(server, request.reasoning),
    stream: true,
    stream_options: { include_usage: true },
  };
}

function createMessageWriter(model: string): (message: ChatMessage) => object {
  const wireIds = new Map<string, string>();
  const usedIds = new Set<string>();
  return (message) => {
    const { role, content } = message;
    if (message.role === "tool") return { role, content, tool_call_id: wireIds.get(message.tool_call_id) };
    if (message.role === "user" && message.images) {
      const images = message.images.map((url) => ({ type: "image_url", image_url: { url } }));
      return { role, content: [{ type: "text", text: content }, ...images] };
    }
    if (message.role !== "assistant" || !message.tool_calls) return { role, content };

    const echo = message.echo?.backend === model ? (message.echo.data as Echo) : undefined;
    const calls = message.tool_calls.map((call, index) => {
      const { id: theirs, extra_content } = echo?.calls[index] ?? {};
      // Some servers use one id over and over. Mistral takes only nine letters or digits.
      const id = theirs && !usedIds.has(theirs) ? theirs : call.id.slice(-9);
      usedIds.add(id);
      wireIds.set(call.id, id);
      const { name, arguments: input } = call.function;
      return { id, type: "function", function: { name, arguments: JSON.stringify(input) }, extra_content };
    });
    return { role, content, ...echo?.fields, tool_calls: calls };
  };
}
