import { afterEach, describe, expect, test, vi } from "vitest";
import { afterCalls, codeOf, lastLine, sale, sleep, smithy } from "../test/smithy.ts";
import { CoreAIError } from "./index.ts";
import { recordBackend, replayBackend, scriptedBackend } from "./testing/index.ts";

afterEach(() => vi.useRealTimers());
const fault = (code, options) => new CoreAIError(code, `A ${code} fault.`, options);
const says = (text) => scriptedBackend(() => text);

test("the most exact route wins", async () => {
  const { ai } = smithy(() => "default", {
    runtime: { routes: { "g*": says("g"), "guard*": says("guards"), guard: says("one") } },
  });
  const texts = ["guard", "guard 2", "goblin", "cook"].map(
    async (id) => (await ai.agent({ id, instructions: "" }).ask("Hi.")).text,
  );
  expect(await Promise.all(texts)).toEqual(["one", "guards", "g", "default"]);
});

describe("retries", () => {
  test("repeat a model call, never a turn", async () => {
    const { brynn, sold } = smithy([
      sale("axe"),
      fault("server"),
      sale("sword", { error: fault("interrupted") }),
      "Aye.",
    ]);
    expect([(await brynn.ask("An axe.")).text, sold]).toEqual(["Aye.", ["axe"]]);
  });

  test.each([
    [fault("server"), 3],
    [fault("auth"), 1],
    [fault("quota"), 1],
    [fault("rate-limit", { retryAfterMs: 3_600_000 }), 1],
    [{ text: "Long ago", error: fault("interrupted") }, 1],
  ])("are bounded, and only for faults that may pass: %#", async (line, requests) => {
    const { brynn, backend } = smithy(() => line);
    expect([await codeOf(brynn.ask("Hi.")), backend.requests.length]).toEqual([
      (line.error ?? line).code,
      requests,
    ]);
  });

  test("wait as long as the server asks", async () => {
    vi.useFakeTimers();
    const { brynn, backend } = smithy([fault("rate-limit", { retryAfterMs: 7000 }), "Aye."]);
    const result = brynn.ask("Hi.");
    await vi.advanceTimersByTimeAsync(6990);
    expect(backend.requests).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(20);
    expect((await result).text).toBe("Aye.");
  });
});

describe("fallback", () => {
  const pair = (script) => {
    const first = scriptedBackend(script);
    return { first, ...smithy([], { runtime: { backend: [first, says("Spare.")] } }) };
  };

  test.each(["server", "rate-limit", "quota", "timeout", "context-overflow"])(
    "follows a %s fault, and runs no call twice",
    async (code) => {
      const { brynn, sold } = pair((request) => (afterCalls(request) ? fault(code) : sale("axe")));
      expect([(await brynn.ask("An axe.")).text, sold]).toEqual(["Spare.", ["axe"]]);
    },
  );

  test.each([
    ["bad-request", [fault("bad-request")]],
    ["auth", [fault("auth")]],
    ["server", [{ text: "Long ago", error: fault("server") }]],
    ["quota", [sale("axe", { text: "Aye." }), fault("quota")]],
  ])("never follows a fault of the request, or text that was shown: %s", async (code, script) => {
    expect(await codeOf(pair(script).brynn.ask("Hi."))).toBe(code);
  });

  test("follows a backend that cannot open", async () => {
    const { ai, brynn, first } = pair([]);
    first.open = () => Promise.reject(fault("model"));
    const onProgress = vi.fn();
    await ai.prepare({ onProgress });
    expect(onProgress).toHaveBeenCalledWith({ stage: "notice", message: "A model fault." });
    expect((await brynn.ask("Hi.")).text).toBe("Spare.");
  });

  test("a backend that keeps failing is paused, and then tried again", async () => {
    vi.useFakeTimers();
    const { brynn, first } = pair((_, index) => (index < 3 ? fault("server") : "Back."));
    for (let turn = 0; turn < 6; turn++) await brynn.ask("Hi.");
    expect(first.requests).toHaveLength(3);
    await vi.advanceTimersByTimeAsync(30_001);
    expect((await brynn.ask("Hi.")).text).toBe("Back.");
  });

  test("scripted lines come last, in turn, and are marked", async () => {
    const { brynn } = smithy(() => fault("server"), { agent: { fallback: ["Hm.", "Later."] } });
    expect(await brynn.ask("Hi.")).toMatchObject({
      text: "Hm.",
      fallback: true,
      reason: "fallback",
      error: { code: "server" },
    });
    expect((await brynn.ask("Hi.")).text).toBe("Later.");
    expect(await codeOf(brynn.ask("Hi.", { signal: AbortSignal.abort() }))).toBe("cancelled");
  });
});

describe("the scheduler", () => {
  test("serves players before barks, and players in turn", async () => {
    const { brynn, backend } = smithy(() => ({ text: "Aye.", delayMs: 2 }), { info: { concurrency: 1 } });
    const ask = (line, priority) => brynn.ask(line, { player: line[0], conversation: line, priority });
    await Promise.all([
      ask("a1"),
      ask("x", "ambient"),
      ask("a2"),
      ask("a3"),
      ask("a4"),
      ask("b1"),
      ask("b2"),
    ]);
    expect(backend.requests.map(lastLine).join(" ")).toBe("a1 a2 b1 a3 b2 a4 x");
  });

  test("drops a bark that is stale before it begins, and lets one that has begun end", async () => {
    const { brynn, backend } = smithy(() => ({ text: ["Fine", " day", "."], delayMs: 60 }), {
      info: { concurrency: 1 },
    });
    const bark = (deadlineMs) =>
      codeOf(brynn.ask("Mutter.", { priority: "ambient", record: false, deadlineMs }));
    vi.useFakeTimers();
    const barks = Promise.all([bark(100), bark(100)]);
    await vi.runAllTimersAsync();
    expect([await barks, backend.requests.length, await brynn.history()]).toEqual([
      ["no error", "timeout"],
      1,
      [],
    ]);
  });
});

test("on sees every event, with costs and whether a count is estimated", async () => {
  const usage = { inputTokens: 1000, outputTokens: 100, cachedTokens: 500 };
  const prices = { scripted: { input: 2, cachedInput: 1, output: 10 } };
  const { ai, brynn } = smithy([sale("axe", { usage }), fault("server"), "Aye."], { runtime: { prices } });
  const events = [];
  const stop = ai.on((event) => events.push(event));
  const { turn } = await brynn.ask("An axe.", { player: "ann" });
  stop();
  await codeOf(brynn.ask("Again."));

  expect(events.map(({ type }) => type).join(" ")).toBe(
    "start model call result model text sentence model finish",
  );
  for (const event of events)
    expect(event).toMatchObject({ agent: "brynn", player: "ann", conversation: "ann", turn });
  expect(events[1].usage).toEqual({ ...usage, cost: 0.0025 });
  expect([events[4].error.code, events.at(-1).usage.estimated]).toEqual(["server", true]);
});

test("a listener that throws is reported, and breaks no turn", async () => {
  const report = vi.spyOn(console, "error").mockImplementation(() => {});
  const { ai, brynn } = smithy(["Aye."]);
  ai.on(() => JSON.parse("{"));
  expect((await brynn.ask("Hi.")).text).toBe("Aye.");
  expect(report).toHaveBeenCalled();
  report.mockRestore();
});

describe("a recorded play-through", () => {
  async function record() {
    const backend = recordBackend(
      scriptedBackend([fault("server"), sale("axe"), "Aye.", "One. Two. Three."]),
    );
    const { brynn } = smithy([], { runtime: { backend }, agent: { maxSentences: 1 } });
    await brynn.ask("An axe.");
    await brynn.ask("Count.", { tools: [] });
    await sleep(0);
    return replayBackend(JSON.parse(JSON.stringify(backend.recording)));
  }

  test("replays with no model, and runs the game's code again", async () => {
    const backend = await record();
    const { brynn, sold } = smithy([], { runtime: { backend }, agent: { maxSentences: 1 } });
    expect([(await brynn.ask("An axe.")).text, (await brynn.ask("Count.", { tools: [] })).text]).toEqual([
      "Aye.",
      "One.",
    ]);
    expect([sold, backend.remaining()]).toEqual([["axe"], 0]);
    await expect(brynn.ask("More.")).rejects.toThrow(/no more for this conversation/);
  });

  test("says where it diverges", async () => {
    const { brynn } = smithy([], {
      runtime: { backend: await record() },
      agent: { maxSentences: 1 },
      sell: { run: () => "Gone." },
    });
    await expect(brynn.ask("An axe.")).rejects.toThrow(
      /request 3 .*messages\[2\].outcome.value was "Sold.", and is now "Gone."/,
    );
  });
});
