import { expect, test } from "vitest";
import { json, mockServer } from "../test/mock-server.ts";
import { openAI } from "./index.ts";

const onlyNone =
  "Function tools with reasoning_effort are not supported for m in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.";
const noNone =
  "Unsupported value: 'reasoning_effort' does not support 'none' with this model. Supported values are: 'low', 'medium', 'high', and 'xhigh'.";
const tools = [{ name: "wave", description: "Wave.", input: { type: "object" } }];

async function refusing(server, ...messages) {
  const { url, chats } = await mockServer(messages.map((message) => json(400, { error: { message } })));
  const backend = openAI({ baseURL: url, model: "m", server });
  const { signal } = new AbortController();
  await backend.open({ signal });
  const request = { system: [], messages: [], tools, toolChoice: "auto", maxTokens: 9, signal };
  return {
    chats,
    ask: (reasoning, more) => Array.fromAsync(backend.generate({ ...request, reasoning, ...more })),
    efforts: () => chats.map((chat) => chat.reasoning_effort),
  };
}

test("a model that takes tools only without thinking still thinks when it has none", async () => {
  const { ask, efforts } = await refusing("openai", onlyNone);
  await ask("high");
  await ask("high");
  await ask("high", { tools: [] });
  expect(efforts()).toEqual(["high", "none", "none", "high"]);
});

test("a model that cannot stop thinking thinks as little as it can", async () => {
  const { ask, efforts } = await refusing("openai", noNone);
  await ask("off");
  await ask("off");
  expect(efforts()).toEqual(["none", "low", "low"]);
});

test("a model that takes tools with no effort at all fails in the server's words", async () => {
  const { ask, efforts } = await refusing("openai", noNone, onlyNone, onlyNone);
  await expect(ask("off")).rejects.toThrow(/Function tools/);
  expect(efforts()).toEqual(["none", "low", undefined]);
});

test("thinking is still turned off after another effort was refused", async () => {
  const { ask, efforts } = await refusing("ollama", "invalid reasoning value: 'high'");
  await ask("high");
  await ask("off");
  expect(efforts()).toEqual(["high", undefined, "none"]);
});

test("the token limit moves to the field that the server names", async () => {
  const { ask, chats } = await refusing("other", "Use 'max_completion_tokens' instead.");
  await ask("off");
  expect([chats[1].max_tokens, chats[1].max_completion_tokens]).toEqual([undefined, 9]);
});
