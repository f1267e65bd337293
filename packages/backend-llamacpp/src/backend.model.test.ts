import { globSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime, tool } from "@coreai/core";
import { backendConformance } from "@coreai/core/testing";
import { resolveModel } from "@coreai/models";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { llamaCpp } from "./index.ts";

const cache = mkdtempSync(join(tmpdir(), "coreai-"));
let model;
beforeAll(async () => {
  model = (await resolveModel("smollm2-135m")).path;
});
afterAll(() => rmSync(cache, { recursive: true }));

function start(options) {
  const ai = createRuntime({ backend: llamaCpp({ model, cache, ...options }) });
  onTestFinished(() => ai.dispose());
  const agent = (id, more) =>
    ai.agent({ id, instructions: `You are ${id}, a guard.`, temperature: 0, maxTokens: 12, ...more });
  return { ai, agent };
}
const computed = ({ usage }) => usage.inputTokens - usage.cachedTokens;

test.each(Object.entries(backendConformance(() => llamaCpp({ model, cache }))))("it %s", (_, check) =>
  check(),
);

test("a later turn, another character's return and a new launch all reuse the prompt", async () => {
  const { ai, agent } = start();
  const [anna, boris] = [agent("Anna"), agent("Boris")];
  const first = await anna.ask("Who are you?", { record: false });
  await boris.ask("Hello.");
  expect(computed(await boris.ask("Goodbye."))).toBeLessThan(25);
  expect([computed(first) > 30, computed(await anna.ask("Who are you?")) < 25]).toEqual([true, true]);
  await ai.dispose();

  const again = await start().agent("Anna").ask("Who are you?");
  expect([computed(again) < 25, again.text]).toEqual([true, first.text]);
});

test.each([
  ["cut short", (path) => truncateSync(path, 100_000)],
  ["with a changed byte", (path) => writeFileSync(path, readFileSync(path).fill(7, 90_000, 90_001))],
])("a state file %s is only a miss", async (_, damage) => {
  const ask = () => start().agent("Clara").ask("Who are you?");
  const first = await ask();
  for (const path of globSync(join(cache, "states/*"))) damage(path);
  const second = await ask();
  expect([second.text, second.usage.cachedTokens]).toEqual([first.text, 0]);
});

test("output has the shape that was asked for, and a seed repeats it", async () => {
  const guard = start().agent("Dora", { temperature: 1, maxTokens: 200 });
  const output = z.object({
    mood: z.enum(["calm", "cross"]),
    awake: z.boolean(),
    post: z.object({ kind: z.enum(["gate", "wall"]) }),
  });
  const ask = async () => (await guard.ask("Describe yourself.", { output, seed: 3, record: false })).value;
  const value = await ask();
  expect([output.parse(value), await ask()]).toEqual([value, value]);
});

test("a required call is made", async () => {
  const wave = tool({ name: "wave", description: "Wave.", run() {}, say: "Hello." });
  expect(
    await start()
      .agent("Emil", { tools: [wave] })
      .ask("Hm.", { toolChoice: "required" }),
  ).toMatchObject({ calls: [{ name: "wave" }], text: "Hello." });
});

test("a conversation goes on past the window, and a line too long for it says so", async () => {
  const guard = start({ contextTokens: 512 }).agent("Finn");
  for (let turn = 0; turn < 8; turn++)
    expect((await guard.ask(`Tell me about gate ${turn}. ${"It matters. ".repeat(12)}`)).text).not.toBe("");
  await expect(guard.ask("word ".repeat(600))).rejects.toMatchObject({
    code: "context-overflow",
    message: expect.stringContaining("contextTokens"),
  });
});
