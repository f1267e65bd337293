import { CoreAIBubble } from "./bubble.ts";
import { CoreAIChat } from "./chat/chat.ts";
import { CoreAIOverlay } from "./overlay/overlay.ts";

export type { ChatEvents } from "./chat/events.ts";
export type { ChatLabels } from "./chat/labels.ts";
export type { ChatAgent, ChatRequest, ChatStream } from "./chat-agent.ts";
export type { OverlayLabels } from "./overlay/labels.ts";
export { CoreAIBubble, CoreAIChat, CoreAIOverlay };

const elements = {
  "coreai-chat": CoreAIChat,
  "coreai-bubble": CoreAIBubble,
  "coreai-overlay": CoreAIOverlay,
};

// In Node, Lit supplies a registry.
for (const [name, element] of Object.entries(elements)) {
  if (!customElements.get(name)) customElements.define(name, element);
}

declare global {
  interface HTMLElementTagNameMap {
    "coreai-chat": CoreAIChat;
    "coreai-bubble": CoreAIBubble;
    "coreai-overlay": CoreAIOverlay;
  }
}
