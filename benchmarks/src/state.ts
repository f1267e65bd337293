// What memory, saves and long play cost, with a scripted model. Run it as `pnpm bench:state`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { readDialogues } from "@coreai/bench";
import { type Backend, createMemoryStore, createRuntime, type Store } from "@coreai/core";
import { createMemory } from "@coreai/memory";
import { sqliteStore } from "@coreai/store/sqlite";

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");
const folder = mkdtempSync(join(tmpdir(), "coreai-"));
const dialogues = await readDialogues(
  join(import.meta.dirname, "../../packages/bench/conversations/held-out.json"),
);
const sentences = dialogues.flatMap(({ lines }) =>
  lines.flatMap(({ text }) => text.replace(/^\S+: /, "").split(/(?<=[.!?]) /)),
);
const questions = dialogues.flatMap((dialogue) => dialogue.questions.map(({ text }) => text));
const pick = (number: number) => sentences[number % sentences.length];
/** Two sentences, in a pairing that does not recur. */
const lineOf = (number: number) =>
  `${pick(number)} ${pick(number * 7 + Math.floor(number / sentences.length) + 1)}`;
const quantile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]?.toFixed(2);

const backend: Backend = {
  open: async () => ({ id: "scripted", concurrency: 16, images: false, contextTokens: 4096 }),
  async *generate() {
    yield { type: "text", text: "Aye, so I have heard." };
    yield { type: "finish", reason: "stop" };
  },
  dispose: async () => {},
};

/** The whole time, and the longest that the event loop was held. */
async function watch(work: () => Promise<unknown>): Promise<string> {
  const started = performance.now();
  let [last, longest, running] = [started, 0, true];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (running) setImmediate(tick);
  };
  setImmediate(tick);
  await work();
  running = false;
  tick();
  return `${(last - started).toFixed(0)} ms, longest block ${longest.toFixed(1)} ms`;
}

async function recall(count: number) {
  const memory = createMemory();
  for (let number = 0; number < count; number++)
    await memory.remember({ agent: "a", text: lineOf(number), speaker: "Ann", at: number * 2e5 });
  const times = [];
  for (const query of [...questions, ...questions]) {
    const started = performance.now();
    await memory.recall({ agent: "a", query, limit: 10 });
    times.push(performance.now() - started);
  }
  console.log(
    `Recall over ${(await memory.list({ agent: "a" })).length} memories: ${quantile(times, 0.5)} / ${quantile(times, 0.95)} ms`,
  );
}

async function longPlay() {
  const inner = sqliteStore(join(folder, "play.db"));
  let bytes = 0;
  const write: Store["write"] = (changes) => {
    bytes += JSON.stringify(changes).length;
    return inner.write(changes);
  };
  const ai = createRuntime({ backend, store: { ...inner, write } });
  const agent = ai.agent({ id: "a", instructions: "You are a smith.", use: [createMemory()] });
  for (let turn = 0; turn < 30_000; ) {
    const times = [];
    bytes = 0;
    for (const end = turn + 1000; turn < end; turn++) {
      const started = performance.now();
      await agent.ask(lineOf(turn));
      times.push(performance.now() - started);
    }
    if (![1000, 10_000, 30_000].includes(turn)) continue;
    collect();
    const heap = (process.memoryUsage().heapUsed / 1e6).toFixed(0);
    console.log(
      `Turn ${turn}: ${quantile(times, 0.5)} / ${quantile(times, 0.95)} ms, ${Math.round(bytes / 1000)} bytes written, heap ${heap} MB`,
    );
  }
  await ai.dispose();
}

async function saves(name: string, store: Store) {
  const ai = createRuntime({ backend, store });
  const memory = createMemory();
  for (let number = 0; number < 1000; number++) {
    const agent = ai.agent({ id: `agent ${number}`, instructions: "You are a villager.", use: [memory] });
    for (let turn = 0; turn < 20; turn++) await agent.ask(lineOf(20 * number + turn));
  }
  // The turns above never left the microtask queue, as a game's would have.
  await sleep(100);
  collect();
  for (let round = 0; round < 3; round++)
    console.log(`Saving 1,000 agents, ${name}: ${await watch(() => ai.save())}`);
  const save = await ai.save();
  console.log(
    `Loading its ${(JSON.stringify(save).length / 1e6).toFixed(1)} MB: ${await watch(() => ai.load(save))}`,
  );
  console.log(`Forgetting an agent: ${await watch(() => ai.forget({ agent: "agent 1" }))}`);
  await ai.dispose();
}

try {
  await saves("in memory", createMemoryStore());
  await saves("SQLite", sqliteStore(join(folder, "saves.db")));
  await longPlay();
  await recall(10_000);
  await recall(100_000);
} finally {
  rmSync(folder, { recursive: true });
}
