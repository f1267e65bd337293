// A game in a process of its own, for tests to kill or to starve of disk. It sells until something stops it.
import { createRuntime, tool } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { sqliteStore } from "../src/node/sqlite.ts";

const [file, mode] = process.argv.slice(2);
const store = sqliteStore(file);

if (mode === "transactions") {
  for (let round = 1; ; round++) {
    await store.write(Array.from({ length: 300 }, (_, index) => [[String(index)], [round, "x".repeat(500)]]));
    console.log(round);
  }
}

let sold = 0;
const sell = tool({ name: "sell", description: "", say: "Sold.", run: () => console.log(`sold ${++sold}`) });
const backend = scriptedBackend(() => ({ calls: [{ name: "sell" }] }), { contextTokens: 1e9 });
const ai = createRuntime({ backend, store });
const brynn = ai.agent({ id: "brynn", instructions: "", tools: [sell] });
try {
  while (true) await brynn.ask("Sell.");
} catch (error) {
  const before = sold;
  await brynn.ask("Sell.").catch(() => {});
  console.log(
    JSON.stringify({ code: error.code, message: error.message, sold, before, save: await ai.save() }),
  );
}
