import { expect, test, vi } from "vitest";
import { lastLine, sale, sleep, smithy } from "../test/smithy.ts";

const typed = ({ requests }) => requests.flatMap(({ typing }) => typing ?? []);

test("whole words are read as they are typed, and nothing is run or kept", async () => {
  const { ai, brynn, backend, sold } = smithy([], { info: { warms: true } });
  await ai.prepare({ agents: [] });
  for (let length = 0; length <= 12; length++) {
    brynn.anticipate("An axe, now!".slice(0, length));
    await sleep(1);
  }
  expect(typed(backend)).toEqual(["", "An", "An axe,", "An axe, now!"]);
  expect([sold, await brynn.history(), backend.requests.some(({ maxTokens }) => maxTokens)]).toEqual([
    [],
    [],
    false,
  ]);
});

test("of keys that come faster than the model reads, only the latest wait", async () => {
  const { ai, brynn, backend } = smithy([], { info: { warms: true } });
  await ai.prepare({ agents: [] });
  for (const text of ["a ", "a b ", "a b c "]) brynn.anticipate(text);
  await vi.waitFor(() => expect(typed(backend)).toEqual(["a", "a b c"]));
});

test("a server is sent no keystroke, and no input or state makes it throw", async () => {
  const remote = smithy([]);
  const local = smithy([], {
    info: { warms: true },
    agent: { state: () => Promise.reject(new Error("no")) },
  });
  for (const { ai, brynn } of [remote, local]) {
    await ai.prepare({ agents: [] });
    for (const text of ["Hi. ", undefined, "a ".repeat(5000)])
      brynn.anticipate(text, { locale: "not a tag" });
    await sleep(5);
    await ai.dispose();
    brynn.anticipate("Bye. ");
  }
  await sleep(5);
  expect([remote.backend.requests, local.backend.requests]).toEqual([[], []]);
});

test("on a local model no bark runs during a player's turn, not even while its tool does", async () => {
  let asked = false;
  const script = (request) => {
    if (request.priority === "ambient") return asked ? "Fine day." : { hang: true };
    return request.messages.length > 1 ? "Aye." : sale("axe");
  };
  const { ai, brynn, backend } = smithy(script, { info: { local: true, concurrency: 4 } });
  const barks = ["a", "b"].map((id) => ai.agent({ id, instructions: "" }).ask(id, { priority: "ambient" }));
  await sleep(5);
  asked = true;
  await brynn.ask("An axe.");
  expect((await Promise.all(barks)).map(({ text }) => text)).toEqual(["Fine day.", "Fine day."]);
  expect(backend.requests.map(lastLine)).toEqual(["a", "b", "An axe.", "An axe.", "a", "b"]);
});
