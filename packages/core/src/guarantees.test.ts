// The numbered guarantees of docs/guarantees.md.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { afterCalls, brief, codeOf, lastLine, sale, sleep, smithy } from "../test/smithy.ts";
import { CoreAIError, createMemoryStore, tool } from "./index.ts";

afterEach(() => vi.useRealTimers());
const sellThenSpeak = (item) => (request) => (afterCalls(request) ? "Aye." : sale(item));
const forever = () => new Promise(() => {});
const oneSlot = { concurrency: 1 };

test("1. history belongs to one agent and one conversation", async () => {
  const { ai, brynn, backend } = smithy(() => "Aye.");
  const other = ai.agent({ id: "brynn/ann", instructions: "" });
  await brynn.ask("My secret.", { player: "ann" });
  await brynn.ask("Hello.", { player: "ann/" });
  await other.ask("Hello.", { player: "ann" });
  await brynn.ask("Hello all.", { player: "ann", conversation: "party" });
  await brynn.ask("Hello.", { player: "bo", conversation: "party" });
  expect(JSON.stringify(backend.requests.slice(1))).not.toContain("secret");
  expect(brief(backend.requests.at(-1).messages)).toContain("user: Hello all.");
});

describe("2. order", () => {
  test("turns of a conversation run in order", async () => {
    const { brynn } = smithy((request, index) => ({ text: lastLine(request), delayMs: 9 - index * 4 }));
    await Promise.all(["A", "B", "C"].map((line) => brynn.ask(line)));
    expect(
      brief(await brynn.history())
        .map((line) => line.at(-1))
        .join(""),
    ).toBe("AABBCC");
  });

  test("two players cannot buy the last sword", async () => {
    const stock = ["sword"];
    const run = () => sleep(10).then(() => stock.pop());
    const { brynn } = smithy(sellThenSpeak("sword"), { stock, sell: { run } });
    const results = await Promise.all(["ann", "bo"].map((player) => brynn.ask("The sword.", { player })));
    expect(results.map(({ calls }) => calls[0].outcome.status)).toEqual(["ok", "rejected"]);
  });
});

describe("3. the history stays whole", () => {
  test("a turn that showed nothing and ran nothing leaves no trace", async () => {
    const store = createMemoryStore();
    const { brynn } = smithy(
      [new CoreAIError("auth", "No."), "", sale("bow"), new CoreAIError("auth", "No.")],
      { runtime: { store } },
    );
    for (let turn = 0; turn < 3; turn++) await codeOf(brynn.ask("Hello."));
    expect([await brynn.history(), await store.list([])]).toEqual([[], []]);
  });

  test("a write is stored before it runs, and does not run if it cannot be", async () => {
    const store = createMemoryStore();
    const stored = async () => (await store.list([])).flatMap(([, value]) => value.outcome?.status ?? []);
    const first = smithy(sellThenSpeak("axe"), { runtime: { store }, sell: { run: stored } });
    expect((await first.brynn.ask("An axe.")).calls[0].outcome.value).toEqual(["unknown"]);
    expect(await stored()).toEqual(["ok"]);

    const full = smithy(sellThenSpeak("axe"), {
      runtime: { store: { ...store, write: () => Promise.reject(new Error("full")) } },
    });
    expect([await codeOf(full.brynn.ask("An axe.")), full.sold]).toEqual(["storage", []]);
  });

  test("a write's outcome is stored before the model speaks of it", async () => {
    const store = createMemoryStore();
    const { brynn } = smithy([sale("axe"), { text: "Aye", hang: true }], { runtime: { store } });
    for await (const { type } of brynn.stream("An axe.")) {
      if (type !== "text") continue;
      expect(brief(await smithy([], { runtime: { store } }).brynn.history()).at(-1)).toBe("tool: ok");
      break;
    }
    expect.assertions(1);
  });

  test("under any mix of aborts and faults, no write runs twice and each call has one outcome", async () => {
    const item = fc.constantFrom("sword", "axe", "bow", 7);
    const calls = fc
      .uniqueArray(item, { maxLength: 3 })
      .map((items) => items.map((each) => ({ name: "sell", input: { item: each } })));
    const error = fc.constantFrom(
      undefined,
      undefined,
      undefined,
      ...["server", "interrupted", "auth", "context-overflow"].map((code) => new CoreAIError(code, code)),
    );
    const reply = fc.record({
      text: fc.constantFrom("", "Aye. So.", "Hm</think>", '<tool_call>{"name": "sell"'),
      calls,
      error,
    });
    const turn = fc.record({
      player: fc.constantFrom("ann", "bo"),
      priority: fc.constantFrom("player", "ambient"),
      leaveAt: fc.nat(12),
      how: fc.constantFrom("abort", "break"),
    });
    const handler = fc.constantFrom("return", "return", "throw", "slow", "hang");

    const property = fc.asyncProperty(
      fc.array(reply, { size: "medium", maxLength: 20 }),
      fc.array(turn, { minLength: 1, maxLength: 5 }),
      fc.array(handler, { minLength: 1 }),
      fc.array(fc.nat(30)),
      async (replies, turns, handlers, failingWrites) => {
        vi.useFakeTimers();
        const runs = [];
        const run = async (_, { callId }) => {
          runs.push(callId);
          const kind = handlers[runs.length % handlers.length];
          if (kind === "throw") throw new Error("Broke.");
          if (kind !== "return") await (kind === "slow" ? sleep(100) : forever());
        };
        let writes = 0;
        const memory = createMemoryStore();
        const store = {
          ...memory,
          write: (changes) =>
            !failingWrites.includes(writes++) ? memory.write(changes) : Promise.reject(new Error("full")),
        };
        const { ai, brynn } = smithy((_, index) => replies[index] ?? "Done.", {
          sell: { run },
          info: oneSlot,
          runtime: { store },
        });
        const ran = new Map();
        ai.on((event) => event.type === "call" && ran.set(event.id, `${event.turn} ${event.input.item}`));

        const played = turns.map(async ({ leaveAt, how, ...request }) => {
          const controller = new AbortController();
          let seen = 0;
          for await (const _ of brynn.stream("Go.", { ...request, signal: controller.signal })) {
            if (seen++ !== leaveAt) continue;
            if (how === "break") break;
            controller.abort();
          }
        });
        const settled = Promise.allSettled(played);
        await vi.runAllTimersAsync();
        for (const { reason } of await settled) if (reason) expect(reason).toBeInstanceOf(CoreAIError);

        expect(new Set(runs.map((id) => ran.get(id))).size).toBe(runs.length);
        const restored = smithy([], { runtime: { store: memory } }).brynn;
        for (const agent of [brynn, restored]) {
          const history = [
            ...(await agent.history({ player: "ann" })),
            ...(await agent.history({ player: "bo" })),
          ];
          const outcomes = history.filter(({ role }) => role === "tool");
          expect(outcomes.map(({ callId }) => callId)).toEqual(
            history.flatMap((message) => message.calls ?? []).map(({ id }) => id),
          );
          const begun = outcomes
            .filter(({ outcome }) => outcome.status !== "rejected")
            .map(({ callId }) => callId);
          // After an overflow, calls may have left the history.
          if (!replies.some(({ error }) => error?.code === "context-overflow"))
            expect(begun).toEqual(expect.arrayContaining(runs));
          for (const [index, { role, text, calls }] of history.entries()) {
            if (role === "assistant") expect(text.length + calls.length).toBeGreaterThan(0);
            if (role === "tool") expect(history[index - 1].role).toMatch(/assistant|tool/);
          }
        }
      },
    );
    await fc.assert(property, {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: Number(process.env.FUZZ_RUNS ?? 300),
    });
  }, 3_600_000);
});

test("4. a tool past its time is unknown, is not run again, and its late result becomes a note", async () => {
  vi.useFakeTimers();
  const run = vi.fn(() => sleep(40_000).then(() => "Sold late."));
  const { brynn } = smithy([sale("axe"), sale("axe"), "Hm."], { sell: { run, repeatable: true } });
  const result = brynn.ask("An axe.");
  await vi.advanceTimersByTimeAsync(30_001);
  expect((await result).calls.map(({ outcome }) => outcome.status)).toEqual(["unknown", "rejected"]);
  expect(run.mock.calls.map(([, { signal }]) => signal.aborted)).toEqual([true]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(brief(await brynn.history()).at(-1)).toMatch(/^note: .*Sold late/);
});

describe("5. a slot is held only for a model call", () => {
  test.each([
    [
      "a tool",
      sale("axe"),
      {
        sell: { run: (_, { signal }) => new Promise((resolve) => signal.addEventListener("abort", resolve)) },
      },
    ],
    ["an approval", sale("axe"), { sell: { effect: "dangerous" }, runtime: { approve: forever } }],
    ["a back-off", new CoreAIError("rate-limit", "Wait.", { retryAfterMs: 20_000 }), {}],
  ])("not for %s", async (_, first, options) => {
    const { brynn } = smithy([first, "Aye."], { ...options, info: oneSlot });
    void codeOf(brynn.ask("An axe.", { player: "ann" }));
    expect((await brynn.ask("Hello.", { player: "bo" })).text).toBe("Aye.");
  });

  /** Each agent's tool asks the next one in the list. */
  async function relay(ids) {
    const { ai } = smithy((request) => (afterCalls(request) ? "Aye." : { calls: [{ name: "pass" }] }), {
      info: oneSlot,
    });
    const errors = [];
    const agents = new Map();
    for (const id of new Set(ids)) {
      const next = ids[ids.indexOf(id) + 1];
      const run = (_, { signal }) =>
        agents
          .get(next)
          ?.ask("Go.", { signal })
          .catch((error) => errors.push(error.message));
      agents.set(
        id,
        ai.agent({ id, instructions: "", tools: [tool({ name: "pass", description: "", run })] }),
      );
    }
    await agents.get(ids[0]).ask("Go.");
    return errors;
  }

  test("a tool may ask another agent, but not in a cycle or past a depth of 4", async () => {
    expect(await relay([..."abcde"])).toEqual([]);
    expect(await relay([..."aba"])).toEqual([expect.stringMatching(/cycle: a → b → a/)]);
    expect(await relay([..."abcdef"])).toEqual([expect.stringMatching(/depth of 4/)]);
  });
});

describe("6. streams", () => {
  test("start at their first next()", async () => {
    const { brynn, backend } = smithy(["Aye."]);
    const stream = brynn.stream("Hello.");
    await sleep(5);
    await stream.return();
    expect([await stream.next(), backend.requests]).toEqual([{ done: true, value: undefined }, []]);
  });

  test("a reader that stalls holds no slot", async () => {
    const { brynn } = smithy(["One two three.", "Aye."], { info: oneSlot });
    await brynn.stream("Hello.", { player: "ann" }).next();
    expect((await brynn.ask("Hello.", { player: "bo" })).text).toBe("Aye.");
  });

  test("break stops the model, and keeps the text shown and the effects run", async () => {
    const { brynn, backend, sold } = smithy([sale("axe"), { text: "One two three four", hang: true }]);
    for await (const event of brynn.stream("An axe.")) if (event.text === " two") break;
    expect([backend.requests[1].signal.aborted, sold]).toEqual([true, ["axe"]]);
    expect(brief(await brynn.history()).slice(2)).toEqual(["tool: ok", "assistant: One two"]);
  });

  test("a call does not run behind words that the player stopped reading", async () => {
    const { brynn, sold } = smithy([sale("axe", { text: "That is 80 gold." })]);
    for await (const _ of brynn.stream("An axe.")) {
      await sleep(10);
      break;
    }
    expect([sold, brief(await brynn.history())]).toEqual([[], ["user: An axe.", "assistant: That"]]);
  });

  test("an abort rejects with the calls so far, even if the backend ignores it", async () => {
    const controller = new AbortController();
    const { brynn } = smithy((_, index) => (index ? (controller.abort() ?? forever()) : sale("axe")));
    await expect(brynn.ask("An axe.", { signal: controller.signal })).rejects.toMatchObject({
      code: "cancelled",
      calls: [{ outcome: { status: "ok" } }],
    });
  });
});

describe("7. crowds", () => {
  const busyAmong = async (turns) =>
    (await Promise.all(turns.map((turn) => Promise.race([codeOf(turn), sleep(20)])))).filter(
      (code) => code === "busy",
    ).length;

  test("past 8 waiting in a conversation or 256 in all, a request is busy", async () => {
    const { ai, brynn } = smithy(() => ({ hang: true }), { info: oneSlot });
    await ai.prepare();
    expect(await busyAmong(Array.from({ length: 11 }, () => brynn.ask("Hi.")))).toBe(2);
    expect(await busyAmong(Array.from({ length: 250 }, (_, player) => brynn.ask("Hi.", { player })))).toBe(2);
  });

  test("a player's turn pre-empts a bark, which is taken back and said afterwards", async () => {
    const { brynn, backend } = smithy([{ text: "Fine", hang: true }, "Aye.", "Fine day."], { info: oneSlot });
    const bark = Array.fromAsync(brynn.stream("Mutter.", { priority: "ambient", record: false }));
    await sleep(5);
    expect((await brynn.ask("Hello.")).text).toBe("Aye.");
    expect((await bark).filter(({ type }) => /retract|finish/.test(type)).map(({ text }) => text)).toEqual([
      "Fine",
      "Fine day.",
    ]);
    expect(backend.requests.map(lastLine)).toEqual(["Mutter.", "Hello.", "Mutter."]);
  });

  test("a recorded ambient turn gives up its conversation to the player", async () => {
    const { brynn } = smithy([{ hang: true }, "Aye."]);
    const bark = codeOf(brynn.ask("Mutter.", { priority: "ambient" }));
    await sleep(5);
    expect([(await brynn.ask("Hello.")).text, await bark]).toEqual(["Aye.", "preempted"]);
  });
});

test.each([
  ["the first token", { hang: true }, 120_000],
  ["a stall", { text: "Well", hang: true }, 30_000],
  ["the turn", { text: Array.from({ length: 99 }, (_, count) => `${count} `), delayMs: 20_000 }, 300_000],
])("8. the limit on %s runs on real time, whatever the game's clock does", async (_, reply, ms) => {
  vi.useFakeTimers();
  let gameTime = 0;
  const { brynn } = smithy([reply], { runtime: { clock: () => gameTime--, retry: { attempts: 1 } } });
  const onEnd = vi.fn();
  void codeOf(brynn.ask("Hello.")).then(onEnd);
  await vi.advanceTimersByTimeAsync(ms - 10);
  expect(onEnd).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(20);
  expect(onEnd).toHaveBeenCalledWith("timeout");
});

describe("9. sizes", () => {
  test("a line past 8,000 characters is refused before any request", async () => {
    const { brynn, backend } = smithy(["Aye."]);
    expect([await codeOf(brynn.ask("a".repeat(8001))), backend.requests.length]).toEqual(["too-large", 0]);
    expect(await codeOf(brynn.ask("a".repeat(8000)))).toBe("no error");
  });

  const cyclic = { gold: 10n };
  cyclic.self = cyclic;
  test.each([
    ["a".repeat(9000), `${"a".repeat(8000)}… [cut]`],
    [cyclic, { gold: 10, self: "[circular]" }],
    ["Sold \ud83d", "Sold "],
  ])("an awkward result counts as run, and the next turn works: %#", async (result, value) => {
    const { brynn } = smithy([sale("axe"), "Aye.", "Bye."], { sell: { run: () => result } });
    expect((await brynn.ask("An axe.")).calls[0].outcome).toEqual({ status: "ok", value });
    expect((await brynn.ask("Bye.")).text).toBe("Bye.");
  });
});

describe("10. dispose", () => {
  test("cancels what is pending, gives tools 2 s, and can be called twice", async () => {
    vi.useFakeTimers();
    const { ai, brynn, backend } = smithy([sale("axe")], { sell: { run: forever } });
    const dispose = vi.spyOn(backend, "dispose");
    const turns = Promise.all([codeOf(brynn.ask("An axe.")), codeOf(brynn.ask("Well?"))]);
    await vi.advanceTimersByTimeAsync(1);
    const disposals = [ai.dispose(), ai.dispose()];
    await vi.advanceTimersByTimeAsync(1990);
    expect([await turns, dispose.mock.calls.length]).toEqual([["cancelled", "cancelled"], 0]);
    await vi.advanceTimersByTimeAsync(20);
    await Promise.all(disposals);
    expect([dispose.mock.calls.length, vi.getTimerCount(), await codeOf(brynn.ask("Hi."))]).toEqual([
      1,
      0,
      "cancelled",
    ]);
  });

  test("lets the process exit", async () => {
    const program = `
      import { createRuntime } from "@coreai/core";
      import { scriptedBackend } from "@coreai/core/testing";
      const ai = createRuntime({ backend: scriptedBackend([{ hang: true }]) });
      ai.agent({ id: "a", instructions: "" }).ask("Hi.").catch((error) => console.log(error.code));
      setTimeout(ai.dispose, 20);`;
    const args = ["--conditions=@coreai/source", "--input-type=module", "--eval", program];
    expect((await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname })).stdout).toBe(
      "cancelled\n",
    );
  });
});
