import type { AgentDefinition, Message } from "@coreai/core";
import { specOf } from "@coreai/tools";
import { toChat, toChatTools } from "./chat.ts";

export interface Transcript {
  definition: AgentDefinition;
  /** From `agent.history`. */
  history: readonly Message[];
  /** The runtime's. */
  lore?: string;
}

const asItIs = (text: string) => text;

/** One line for each conversation that has a reply, in the chat format that fine-tuning takes. Pictures are left out. */
export function toJsonl(transcripts: readonly Transcript[]): string {
  const lines = transcripts.flatMap(({ definition, history, lore }) => {
    const parts = [definition, ...(definition.use ?? [])];
    const system = [lore, definition.lore, ...parts.map(({ instructions }) => instructions)].flatMap(
      (text) => text || [],
    );
    const specs = parts.flatMap(({ tools = [] }) => tools.map(specOf));
    const deferred = definition.use?.find((each) => each.deferred)?.deferred;
    const chat = toChat(
      {
        system,
        messages: history,
        deferred: deferred && { ...deferred, tools: deferred.tools.map(specOf), likely: [] },
      },
      asItIs,
    );
    const messages = chat
      .slice(0, chat.findLastIndex(({ role }) => role === "assistant") + 1)
      .map((message) => {
        const { role, content } = message;
        if (message.role === "tool") return message;
        const calls = message.role === "assistant" ? message.tool_calls : undefined;
        const tool_calls = calls?.map((call) => ({
          ...call,
          function: { ...call.function, arguments: JSON.stringify(call.function.arguments) },
        }));
        return { role, content, tool_calls };
      });
    const tools = specs.length > 0 && definition.mode !== "chat" ? toChatTools(specs, asItIs) : undefined;
    return messages.length > 0 ? `${JSON.stringify({ messages, tools })}\n` : [];
  });
  return lines.join("");
}
