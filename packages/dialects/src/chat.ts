import {
  type BackendRequest,
  describeOutcome,
  type Echo,
  type JsonSchema,
  type Message,
  type ToolSpec,
  textOf,
} from "@coreai/core";
import { isObject, type JsonObject, listChoices } from "@coreai/tools";
import { type Defuse, defuseAll } from "./defuse.ts";

/** A message in the shape that chat templates and chat APIs share. */
export type ChatMessage =
  | { role: "system"; content: string }
  | { role: "user"; content: string; images?: string[] }
  | { role: "assistant"; content: string; tool_calls?: ChatCall[]; echo?: Echo }
  | { role: "tool"; content: string; tool_call_id: string };

export interface ChatCall {
  id: string;
  type: "function";
  function: { name: string; arguments: JsonObject };
}

export interface ChatTool {
  type: "function";
  function: { name: string; description: string; parameters: JsonSchema };
}

/** Live choices go into a field's description. As an `enum`, a server would force one of them on the model. */
export function toChatTools(tools: readonly ToolSpec[], defuse: Defuse): ChatTool[] {
  return tools.map(({ name, description, input, choices = {} }) => {
    const properties = { ...input.properties };
    for (const [field, values] of Object.entries(choices)) {
      const hint = `Available: ${listChoices(values)}.`;
      properties[field] = {
        ...properties[field],
        description: `${properties[field]?.description ?? ""} ${hint}`.trim(),
      };
    }
    const parameters = { ...input, properties };
    return { type: "function", function: defuseAll({ name, description, parameters }, defuse) };
  });
}

/** A conversation for a model with a call format of its own. */
export function toChat(
  { system, messages, deferred }: Pick<BackendRequest, "system" | "messages" | "deferred">,
  defuse: Defuse,
): ChatMessage[] {
  const chat = startChat(system.map(defuse));
  const pictures: string[] = [];
  for (const [index, message] of messages.entries()) {
    if (message.role === "note") addText(chat, "user", `<note>${defuse(quoteNotes(message.text))}</note>`);
    else if (message.role === "user") addUser(chat, message, (text) => defuse(quoteNotes(text)));
    else if (message.role === "tool") {
      chat.push({
        role: "tool",
        tool_call_id: message.callId,
        content: defuse(describeOutcome(message.outcome)),
      });
      // Only a user's message can hold a picture, and none may come between a reply's results.
      if (message.outcome.status === "ok" && message.outcome.image) pictures.push(message.outcome.image);
      if (pictures.length > 0 && messages[index + 1]?.role !== "tool")
        chat.push({ role: "user", content: "<note>Your picture.</note>", images: pictures.splice(0) });
    } else if (message.calls.length === 0) addText(chat, "assistant", defuse(message.text));
    else {
      const calls = message.calls.map(({ id, name, input }): ChatCall => {
        // A refused call may have any name and input, and servers check both.
        const safeName = /^[\w-]{1,64}$/.test(name) ? name : "unknown_tool";
        const fields = isObject(input) ? defuseAll(input as JsonObject, defuse) : {};
        const isDeferred = deferred?.tools.some((tool) => tool.name === name);
        const written =
          deferred && isDeferred
            ? { name: deferred.dispatcher, arguments: { tool: name, input: fields } }
            : { name: safeName, arguments: fields };
        return { id, type: "function", function: written };
      });
      chat.push({ role: "assistant", content: defuse(message.text), tool_calls: calls, echo: message.echo });
    }
  }
  return chat;
}

/** A player must not be able to write a note of the game's. */
const quoteNotes = (text: string) => text.replace(/<(\s*\/?\s*note\b)/gi, "‹$1");

export function startChat(system: readonly string[]): ChatMessage[] {
  return system.length > 0 ? [{ role: "system", content: system.join("\n\n") }] : [];
}

/** Many templates refuse two messages of one role in a row, or a conversation that the assistant opens. */
export function addText(chat: ChatMessage[], role: "user" | "assistant", content: string): void {
  const last = chat.at(-1);
  if (last?.role === role) last.content += `\n${content}`;
  else if (role === "assistant" && (!last || last.role === "system")) {
    chat.push({ role: "user", content: "…" }, { role, content });
  } else chat.push({ role, content });
}

export function addUser(chat: ChatMessage[], { content }: Message & { role: "user" }, write: Defuse): void {
  addText(chat, "user", write(textOf(content)));
  const last = chat.at(-1) as ChatMessage & { role: "user" };
  const images = content.flatMap((part) => (part.type === "image" ? part.url : []));
  if (images.length > 0) last.images = [...(last.images ?? []), ...images];
}
