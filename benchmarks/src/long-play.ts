// Tells a character some facts, plays 200 turns, restarts, and asks for each. Run it as `pnpm bench:long-play [model]`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { llamaCpp } from "@coreai/backend-llamacpp";
import { readDialogues } from "@coreai/bench";
import { type Backend, createRuntime } from "@coreai/core";
import { createMemory } from "@coreai/memory";
import { sqliteStore } from "@coreai/store/sqlite";
import facts from "./long-play-facts.json" with { type: "json" };

/** The time that a player takes to read and to type. What the model does not use of it is skipped. */
const pauseMs = 8000;
const folder = mkdtempSync(join(tmpdir(), "coreai-"));
const [, dialogue] = await readDialogues(
  join(import.meta.dirname, "../../packages/bench/conversations/held-out.json"),
);
const chatter =
  dialogue?.lines.map(
    ({ text }) =>
      text
        .split(/(?<=[.!?]) /)
        .at(-1)
        ?.replace(/^\S+: /, "") ?? "",
  ) ?? [];
let clock = 0;
let compactions = 0;

async function launch() {
  const model = llamaCpp({ model: process.argv[2] ?? "smollm2-1.7b" });
  let [working, quietSince, cacheKey] = [0, 0, ""];
  const backend: Backend = {
    ...model,
    async *generate(request) {
      if (request.maxTokens > 0) {
        compactions += Number(cacheKey !== "" && cacheKey !== request.cacheKey);
        cacheKey = request.cacheKey;
      }
      working++;
      try {
        yield* model.generate(request);
      } finally {
        working--;
        quietSince = performance.now();
      }
    },
  };
  const ai = createRuntime({ backend, store: sqliteStore(join(folder, "play.db")), clock: () => clock });
  const instructions = "You are Brynn, the gruff blacksmith of Emberfall.";
  const brynn = ai.agent({ id: "brynn", instructions, maxSentences: 2, seed: 1, use: [createMemory()] });
  const launched = performance.now();
  await ai.prepare();
  console.log(`Ready in ${((performance.now() - launched) / 1000).toFixed(1)} s.`);

  async function say(line: string, maxTokens: number) {
    const started = performance.now();
    let [text, firstWordMs] = ["", 0];
    clock += 720_000;
    for await (const event of brynn.stream(line, { maxTokens })) {
      if (event.type === "text") firstWordMs ||= performance.now() - started;
      if (event.type === "finish") text = event.text;
    }
    const ended = performance.now();
    do await sleep(60);
    while (performance.now() - ended < pauseMs && (working > 0 || performance.now() - quietSince < 60));
    return { text, firstWordMs };
  }
  return { say, quit: () => ai.dispose() };
}

function report(name: string, replies: { firstWordMs: number }[]) {
  const seconds = replies
    .map(({ firstWordMs }) => (firstWordMs / 1000).toFixed(2))
    .sort((a, b) => Number(a) - Number(b));
  console.log(
    `${name}: first word ${seconds[seconds.length >> 1]} s, at worst ${seconds.at(-1)} s; ${compactions} compactions so far.`,
  );
}

try {
  const first = await launch();
  for (const { tell } of facts) await first.say(tell, 12);
  for (let turn = 0; turn < 200; turn += 50) {
    const replies = [];
    for (const line of chatter.slice(turn, turn + 50)) replies.push(await first.say(line, 12));
    report(`Turns ${turn + 1}-${turn + 50}`, replies);
  }
  await first.quit();

  const second = await launch();
  const replies = [];
  for (const { ask, answers } of facts) {
    const reply = await second.say(ask, 60);
    const right = answers.some((word) => reply.text.toLowerCase().includes(word));
    console.log(`${right ? "✓" : "✗"} ${ask}\n    ${reply.text}`);
    replies.push({ ...reply, right });
  }
  report(`${replies.filter(({ right }) => right).length} of ${facts.length} right`, replies);
  await second.quit();
} finally {
  rmSync(folder, { recursive: true });
}
