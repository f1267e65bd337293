import { webLLM } from "@coreai/backend-webllm";
import { wllama } from "@coreai/backend-webllm/wllama";
import { createRuntime, tool } from "@coreai/core";
import { backendConformance } from "@coreai/core/testing";

function smithy(options) {
  const stock = new Set(["iron sword", "oak shield"]);
  const sell = tool({
    name: "sell_item",
    description: "Sell an item from the shop to the player.",
    input: { type: "object", properties: { item: { type: "string" } }, required: ["item"] },
    choices: { item: () => stock },
    run: ({ item }) => stock.delete(item) && "Sold for 50 gold.",
  });
  // Reading the prompt takes longer than this, and must not pass for a hang.
  const ai = createRuntime({ backend: [webLLM(), wllama(options)], limits: { firstTokenMs: 30_000 } });
  const instructions = "You are Brynn, a gruff blacksmith.";
  return { ai, stock, brynn: ai.agent({ id: "brynn", instructions, tools: [sell], temperature: 0 }) };
}

Object.assign(globalThis, { smithy, wllama, createRuntime, backendConformance });
