// Runs hostile scripts in a process whose memory and time the test has capped. After each comes an ordinary one.
import { readFileSync } from "node:fs";
import { tool } from "@coreai/core";
import { createLua } from "../src/index.ts";

const one = (name, run) =>
  tool({ name, description: "", effect: "read", input: { type: "object", properties: { value: {} } }, run });
const tools = [
  one("echo", ({ value }) => value),
  one("many", ({ value }) => Array(value).fill(1)),
  one("fail", () => {
    throw new Error("It failed.");
  }),
];
const lua = createLua({
  tools,
  objects: { host: { hp: 1 } },
  tiers: ["read", "gameplay", "full"],
  seed: 1,
  limits: { instructions: 10e6, ms: 500 },
});
const results = {};
for (const [name, source] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  const outcome = await lua.run(source).then(String, (error) => `${error.kind}: ${error.message}`);
  results[name] = [outcome, await lua.run("return ('a'):upper() .. #{ 1, 2 }")];
}
console.log(
  JSON.stringify({
    results,
    polluted: {}.polluted ?? process.exitCode ?? null,
    megabytes: process.memoryUsage().rss / 1e6,
  }),
);
