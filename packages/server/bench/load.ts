// 1,000 players on loopback: all speak at once, and then together they take 100 turns a second.
//   bench            latency over 40 s
//   bench --memory   memory over ten minutes, with five players rejoining each second
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Connection, connect } from "@coreai/client";

const ofMemory = process.argv.includes("--memory");
const [playerCount, turnsPerSecond, warmUpSeconds] = [1000, 100, 10];
const seconds = warmUpSeconds + (ofMemory ? 600 : 40);
// A history grows until it fills the window, which a small one does within the first minutes.
const contextTokens = ofMemory ? 512 : 8192;

const folder = mkdtempSync(join(tmpdir(), "coreai-load-"));
const host = fork(join(import.meta.dirname, "host.ts"), [folder, String(contextTokens)], {
  execArgv: [...process.execArgv, "--expose-gc"],
  stdio: ["ignore", "inherit", openSync(join(folder, "log"), "w"), "ipc"],
});
const [{ url }] = await once(host, "message");
async function inspect(): Promise<NodeJS.MemoryUsage & { sales: number }> {
  host.send("inspect");
  return (await once(host, "message"))[0];
}

const joinAs = (index: number) => connect({ url, token: `player${index}` });
const players: Connection[] = await Promise.all(
  Array.from({ length: playerCount }, (_, index) => joinAs(index)),
);
let [turns, purchases] = [0, 0];

/** One turn in five is a purchase, which is a write and two model calls. Gives the times of its first event and its end. */
async function takeTurn(player: Connection): Promise<[number, number]> {
  const number = turns++;
  const buys = (number + Math.floor(number / playerCount)) % 5 === 0;
  const start = performance.now();
  let [first, finishes] = [0, 0];
  for await (const event of player
    .agent("brynn")
    .stream(`${buys ? "Buy an arrow" : "Any news"}, number ${number}?`)) {
    first ||= performance.now() - start;
    if (event.type !== "finish") continue;
    assert.deepEqual([event.reason, event.calls.length, ++finishes], ["stop", Number(buys), 1]);
  }
  purchases += Number(buys);
  assert.equal(finishes, 1);
  return [first, performance.now() - start];
}

const burstStart = performance.now();
await Promise.all(players.map(takeTurn));
console.log(`${playerCount} turns at once took ${Math.round(performance.now() - burstStart)} ms.`);

const times: [number, number][] = [];
const running = new Set<Promise<unknown>>();
const start = performance.now();
for (let tick = 0; tick < seconds * turnsPerSecond; tick++) {
  // On a fixed schedule: a slow turn does not hold back the next.
  const waitMs = start + (tick * 1000) / turnsPerSecond - performance.now();
  if (waitMs > 0) await sleep(waitMs);
  const index = tick % playerCount;
  const play = async () => {
    const time = await takeTurn(players[index] as Connection);
    if (tick >= warmUpSeconds * turnsPerSecond) times.push(time);
    if (!ofMemory || tick % 20 !== Math.floor(tick / playerCount) % 20) return;
    const before = players[index];
    players[index] = await joinAs(index);
    before?.close();
  };
  const turn: Promise<unknown> = play().then(() => running.delete(turn));
  running.add(turn);
  if (!ofMemory || tick % (60 * turnsPerSecond) !== 0) continue;
  const { heapUsed, rss } = await inspect();
  console.log(
    `Minute ${tick / 60 / turnsPerSecond}: heap ${(heapUsed / 1e6).toFixed(1)} MB, resident ${Math.round(rss / 1e6)} MB`,
  );
}
await Promise.all(running);
console.log(`The schedule of ${seconds} s took ${((performance.now() - start) / 1000).toFixed(1)} s.`);

assert.equal((await inspect()).sales, purchases);
if (!ofMemory) {
  for (const [index, player] of players.entries()) {
    const lines = (await player.agent("brynn").history()).filter(({ role }) => role === "user");
    const numbers = lines.map((line) => Number(/number (\d+)/.exec(JSON.stringify(line))?.[1]));
    assert.deepEqual(
      numbers,
      Array.from({ length: turns / playerCount }, (_, round) => round * playerCount + index),
    );
  }
  for (const [column, name] of ["first event", "whole turn"].entries()) {
    const sorted = times.map((time) => time[column] as number).sort((a, b) => a - b);
    const figures = [50, 95, 99].map(
      (rank) => `p${rank} ${sorted[Math.floor((sorted.length * rank) / 100)]?.toFixed(2)} ms`,
    );
    console.log(`${name}: ${figures.join(", ")}`);
  }
}
console.log(`${turns} turns and ${purchases} writes: none lost, none doubled.`);

for (const player of players) player.close();
host.disconnect();
await once(host, "exit");
rmSync(folder, { recursive: true });
