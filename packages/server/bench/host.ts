// The server under load, as a process of its own: SQLite on disk, and a stand-in for a model that answers at once.
import { type Backend, textOf, tool } from "@coreai/core";
import { z } from "zod";
import { createServer } from "../src/index.ts";

const [database, contextTokens] = process.argv.slice(2);
const words = "Aye, the forge is hot and the iron is good today.".split(/(?= )/);
let sales = 0;

const backend: Backend = {
  open: async () => ({ id: "mock", concurrency: 1000, contextTokens: Number(contextTokens), images: false }),
  async *generate({ messages, maxTokens }) {
    const last = messages.at(-1);
    if (last?.role === "user" && textOf(last.content).startsWith("Buy"))
      yield { type: "call", name: "sell", input: '{"item":"arrow"}' };
    else if (maxTokens > 0) for (const text of words) yield { type: "text", text };
    yield { type: "finish", reason: "stop" };
  },
  dispose: async () => {},
};
const sell = tool({
  name: "sell",
  description: "Sell an item.",
  input: z.object({ item: z.string() }),
  run: () => ++sales,
});

const server = await createServer({
  database,
  runtime: () => ({ backend, limits: { concurrency: 1000 } }),
  setup: ({ agent }) =>
    void agent({ id: "brynn", instructions: "You are Brynn, a blacksmith.", tools: [sell] }),
  authenticate: (player) => ({ player }),
});

process.on("message", () => {
  globalThis.gc?.();
  process.send?.({ sales, ...process.memoryUsage() });
});
process.on("disconnect", server.close);
process.send?.({ url: server.url });
