import { onTestFinished } from "vitest";
import { z } from "zod";
import { createRuntime, tool } from "../src/index.ts";
import { scriptedBackend } from "../src/testing/index.ts";

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const sale = (item, more = {}) => ({ calls: [{ name: "sell", input: { item } }], ...more });
export const codeOf = (work) =>
  work.then(
    () => "no error",
    (error) => error.code,
  );

/** A blacksmith on a scripted model, with a shop that really sells. */
export function smithy(
  script,
  { runtime = {}, agent = {}, sell = {}, info = {}, stock = ["sword", "axe"], tools = [] } = {},
) {
  const sold = [];
  const backend = scriptedBackend(script, info);
  const ai = createRuntime({ backend, retry: { delayMs: 1 }, ...runtime });
  const sellTool = tool({
    name: "sell",
    description: "Sell an item.",
    input: z.object({ item: z.string() }),
    choices: { item: () => stock },
    run: ({ item }) => sold.push(item) && "Sold.",
    ...sell,
  });
  const brynn = ai.agent({
    id: "brynn",
    instructions: "You are Brynn.",
    tools: [sellTool, ...tools],
    ...agent,
  });
  onTestFinished(() => ai.dispose());
  return { ai, brynn, backend, sold, stock, sellTool };
}

/** Messages in short: "user: Hello." */
export function brief(messages) {
  return messages.map((message) => {
    if (message.role === "user") return `user: ${message.content[0].text}`;
    if (message.role === "tool") return `tool: ${message.outcome.status}`;
    return `${message.role}: ${[message.text, ...(message.calls ?? []).map((call) => `${call.name}()`)].join(" ").trim()}`;
  });
}

export const lastLine = (request) => request.messages.findLast(({ role }) => role === "user").content[0].text;
export const afterCalls = (request) =>
  request.messages.findLast(({ role }) => role !== "note").role === "tool";
