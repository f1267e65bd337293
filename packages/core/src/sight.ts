import type { BackendInfo, BackendRequest } from "./backend.ts";
import type { Message } from "./message.ts";

/** A tool's picture lasts for its turn. It is out of date by the next, and would swell every save. */
export function withoutPicture(message: Message): Message {
  if (message.role !== "tool" || message.outcome.status !== "ok" || !message.outcome.image) return message;
  return { ...message, outcome: { status: "ok", value: message.outcome.value } };
}

/** A model that cannot see is not told of tools that take pictures. */
export function forSight<
  Prompt extends Pick<BackendRequest, "tools" | "allowed" | "messages" | "toolChoice">,
>(prompt: Prompt, { images }: BackendInfo): Prompt {
  if (images || !prompt.tools.some((tool) => tool.image)) return prompt;
  const allowed = prompt.allowed.filter((tool) => !tool.image);
  return {
    ...prompt,
    allowed,
    tools: prompt.tools.filter((tool) => !tool.image),
    messages: prompt.messages.map(withoutPicture),
    toolChoice: allowed.length > 0 ? prompt.toolChoice : "none",
  };
}
