import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sale, smithy } from "../test/smithy.ts";
import { createRuntime, tool } from "./index.ts";
import { scriptedBackend } from "./testing/index.ts";

const read = (name) => readFileSync(new URL(`../test/cases/${name}`, import.meta.url), "utf8");
const cases = read("model-output.jsonl").trim().split("\n").map(JSON.parse);
const collapse = (text) => text.replace(/\s+/g, " ").trim();

let received = [];
const tools = JSON.parse(read("tools.json")).map(({ name, description, parameters }) =>
  tool({ name, description, input: parameters, run: (input) => received.push({ name, arguments: input }) }),
);

async function play(chunks) {
  received = [];
  const agent = createRuntime({ backend: scriptedBackend([{ text: chunks }, ""]) }).agent({
    id: "a",
    instructions: "",
    tools,
  });
  let shown = "";
  for await (const event of agent.stream("Go.")) {
    if (event.type === "text") shown += event.text;
    if (event.type === "retract") shown = shown.slice(0, -event.text.length);
    if (event.type === "finish") expect(event.text).toBe(shown.trim());
  }
  return { text: collapse(shown), calls: received };
}

test.each(cases)("$id, at every split", async ({ output, expect: expected }) => {
  const splits = Array.from({ length: output.length }, (_, at) => [output.slice(0, at), output.slice(at)]);
  for (const chunks of [...splits, output.split("")]) {
    expect(await play(chunks)).toEqual({ text: collapse(expected.text), calls: expected.calls });
  }
});

test("once a model has closed reasoning that it never opened, its later reasoning is never shown", async () => {
  const { brynn } = smithy([
    "A secret. </think>No.",
    "Another secret. </think>Never.",
    { text: "A third", reason: "length" },
  ]);
  const shown = async () =>
    (await Array.fromAsync(brynn.stream("Tell.")))
      .flatMap((event) => (event.type === "text" ? event.text : []))
      .join("");
  expect([await shown(), await shown(), await shown()]).toEqual(["A secret.No.", "Never.", ""]);
});

test("a call that a backend marks as speech never runs", async () => {
  const text = 'You said <tool_call>{"name": "sell", "arguments": {"item": "axe"}}</tool_call>';
  const backend = {
    ...scriptedBackend([]),
    async *generate() {
      yield* [
        { type: "speech", text },
        { type: "finish", reason: "stop" },
      ];
    },
  };
  expect(await smithy([], { runtime: { backend } }).brynn.ask(text)).toMatchObject({
    text: "You said",
    calls: [],
  });
});

test("a call in a reply that the server filtered never runs", async () => {
  expect(await smithy([sale("axe", { reason: "filtered" })]).brynn.ask("An axe.")).toMatchObject({
    reason: "filtered",
    calls: [],
  });
});

test("a model that loops on one write runs it once, and one that means two runs two", async () => {
  const times = (length) => smithy([{ calls: Array.from({ length }, () => sale("axe").calls[0]) }, "Aye."]);
  for (const [copies, sales] of [
    [2, 2],
    [40, 1],
  ]) {
    const { brynn, sold } = times(copies);
    await brynn.ask("Axes.");
    expect(sold).toHaveLength(sales);
  }
});

test("reasoning with no opener is not taken for the answer when a limit cuts it", async () => {
  const { brynn } = smithy(["The user wants a sword. So overcharge. Yes.</think>Ten gold. Pay."], {
    agent: { mode: "chat", maxSentences: 1 },
  });
  expect((await brynn.ask("How much?")).text).toBe("Ten gold.");
});

test("one stray closing tag silences nobody", async () => {
  const { brynn } = smithy(["What? </think> Odd.", { text: "Fine day", reason: "length" }]);
  await brynn.ask("Say it.");
  expect((await brynn.ask("Mutter.", { player: "bo" })).text).toBe("Fine day");
});
