// The ways in which a game's own code could come to wait for itself.
import { expect, test } from "vitest";
import { afterCalls, brief, codeOf, sale, sleep, smithy } from "../test/smithy.ts";
import { tool } from "./index.ts";

test("a guard may ask a model that has only one slot", async () => {
  const guard = async ({ type }, { agent }) =>
    type === "sentence" && agent === "brynn" ? (await judge.ask("Fine?")).text : undefined;
  const { ai, brynn } = smithy(["Rude. Ruder.", "Polite.", "Kind."], {
    runtime: { guard },
    info: { concurrency: 1 },
  });
  const judge = ai.agent({ id: "judge", instructions: "" });
  expect((await brynn.ask("Hi.")).text).toBe("Polite. Kind.");
});

test("a state that never comes ends with the turn's time", async () => {
  const { brynn } = smithy([], {
    agent: { state: () => new Promise(() => {}) },
    runtime: { limits: { turnMs: 20 } },
  });
  expect(await codeOf(brynn.ask("Hi."))).toBe("timeout");
});

test("a write that passes its signal can use the runtime's call", async () => {
  const pay = tool({ name: "pay", description: "", run: () => "Paid." });
  const { ai, brynn } = smithy([sale("axe"), "Aye."], {
    tools: [pay],
    sell: { run: (_, { signal }) => ai.call(pay, {}, { signal }) },
  });
  expect((await brynn.ask("An axe.")).calls[0].outcome.value.value).toBe("Paid.");
});

test("of two agents that ask each other at once, the second is refused", async () => {
  const script = (request) =>
    afterCalls(request) || request.messages.length > 1 ? "Aye." : { calls: [{ name: "pass" }] };
  const { ai } = smithy(script);
  const agents = ["a", "b"].map((id, index) => {
    const run = (_, { signal }) => sleep(5).then(() => agents[1 - index].ask("Well?", { signal }));
    return ai.agent({ id, instructions: "", tools: [tool({ name: "pass", description: "", run })] });
  });
  const results = await Promise.all(agents.map((agent) => agent.ask("Go.")));
  expect(results.map(({ calls }) => calls[0].outcome.status)).toEqual(["ok", "failed"]);
});

test("heard may be called while a later turn is being read", async () => {
  const { brynn } = smithy(["One. Two.", sale("axe", { text: "Aye." }), "Done."]);
  const first = await brynn.ask("Count.");
  for await (const _ of brynn.stream("An axe.")) await brynn.heard(first, "One.");
  await sleep(0);
  expect(brief(await brynn.history())[1]).toBe("assistant: One.");
});

test("leaving a stream does not wait for the next turn, which never sees the unread text", async () => {
  const { brynn, backend } = smithy([{ text: "One two three", hang: true }, { hang: true }]);
  const stream = brynn.stream("Count.");
  await stream.next();
  void codeOf(brynn.ask("Next."));
  await sleep(5);
  await stream.return();
  await sleep(5);
  expect(brief(backend.requests[1].messages)).toEqual(["user: Count.", "assistant: One", "user: Next."]);
});
