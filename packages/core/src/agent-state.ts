import { CoreAIError, createLock, indexTools, type Lock, type Scope, type Tool } from "@coreai/tools";
import type { Connection } from "./connection.ts";
import { Conversation } from "./conversation.ts";
import type { Host } from "./host.ts";
import { News } from "./news.ts";
import type { AgentDefinition } from "./options.ts";
import { checkOneOf, checkSampling } from "./validate.ts";
import { Warmer } from "./warmer.ts";

/** All that a runtime holds for one agent. It has no timer and no model state. */
export class AgentState {
  readonly host: Host;
  readonly definition: AgentDefinition;
  readonly tools: ReadonlyMap<string, Tool>;
  readonly system: readonly string[];
  readonly route: readonly Connection[];
  /** World events, which every conversation hears. */
  readonly news: News;
  readonly writes: Lock = createLock();
  readonly conversations: Map<string, Conversation> = new Map();
  readonly warmer: Warmer = new Warmer(this);
  #fallbacksUsed = 0;

  constructor(host: Host, definition: AgentDefinition) {
    const { id, instructions, mode, narration, maxSentences, tools = [] } = definition;
    if (typeof id !== "string" || id === "" || typeof instructions !== "string") {
      throw new CoreAIError("bad-request", 'An agent needs an "id" and "instructions", both strings.');
    }
    checkOneOf("mode", mode, ["chat", "tools", "tools-and-chat"]);
    checkOneOf("narration", narration, ["keep", "strip"]);
    checkSampling(definition);
    const index = indexTools(tools, `The agent "${id}"`);
    const brevity = maxSentences
      ? `\nReply in at most ${maxSentences} sentence${maxSentences > 1 ? "s" : ""}.`
      : "";

    this.host = host;
    this.definition = definition;
    this.tools = mode === "chat" ? new Map() : index;
    this.system = [host.options.lore ?? "", instructions + brevity]
      .map((text) => text.trim())
      .filter(Boolean);
    this.route = host.routeOf(id);
    this.news = new News(host.store, ["news", id]);
  }

  conversationOf(scope: Scope): Conversation {
    const conversation =
      this.conversations.get(scope.conversation) ?? new Conversation(this.host.store, scope);
    this.conversations.set(scope.conversation, conversation);
    return conversation;
  }

  /** Reads what a conversation needs from the store, the first time. */
  async load(conversation: Conversation): Promise<void> {
    await Promise.all([conversation.load(), this.news.load()]);
  }

  nextFallback(): string | undefined {
    const lines = this.definition.fallback ?? [];
    return lines[this.#fallbacksUsed++ % lines.length];
  }
}
