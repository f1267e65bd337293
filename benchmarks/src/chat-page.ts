// The page of the chat's benchmark: a real runtime whose model streams words on a timer.
import "@coreai/chat-ui";
import { createRuntime } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";

export interface ChatPage {
  /** Puts this many messages in the history, and shows it. */
  fill(messages: number): Promise<void>;
  /** Sends a line, and waits until its reply of 300 words has been drawn. */
  turn(): Promise<void>;
  count(): Promise<number>;
}

const words = "iron coal ember anvil blade shield mine road north winter guild oath river stone".split(" ");
let seed = 1;

function sentence(): string {
  const pick = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return words[seed % words.length];
  };
  return `The ${Array.from({ length: 11 }, pick).join(" ")}.`;
}

const reply = () => ({ text: Array.from({ length: 25 }, sentence).join(" "), delayMs: 5 });
// A window this large never compacts the history.
const ai = createRuntime({ backend: scriptedBackend(reply, { contextTokens: 1_000_000 }) });
const agent = ai.agent({ id: "brynn", instructions: "You are Brynn." });
const chat = document.body.appendChild(document.createElement("coreai-chat"));
document.body.appendChild(document.createElement("coreai-overlay")).runtime = ai;

const page: ChatPage = {
  async fill(messages) {
    for (let index = 0; index < messages; index++)
      await agent.append({ speaker: index % 2 ? "agent" : "player", text: sentence() });
    chat.agent = agent;
  },
  async turn() {
    await chat.send(sentence());
    await new Promise((resume) => setTimeout(resume, 100));
  },
  count: async () => (await agent.history()).length,
};
Object.assign(window, { page });
