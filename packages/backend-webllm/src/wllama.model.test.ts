import { join } from "node:path";
import { backendConformance } from "@coreai/core/testing";
import { resolveModel } from "@coreai/models";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { executablePath, openSite, strictPolicy } from "../test/site.ts";

describe.skipIf(!executablePath && !process.env.CI)("a Vite build in Chromium, under a strict policy", () => {
  let site;
  beforeAll(async () => {
    site = await openSite({
      "/small.gguf": (await resolveModel("smollm2-135m")).path,
      "/smith.gguf": (await resolveModel("smollm2-360m")).path,
      "/page.gguf": join(import.meta.dirname, "../test/page/index.html"),
    });
  });
  afterAll(() => site?.close());

  async function onPage(work, input) {
    const page = await site.newPage();
    return page.evaluate(work, input).finally(() => page.close());
  }
  const open = (model, wasmURL) =>
    onPage(
      async (options) => {
        const stages = [];
        const backend = wllama(options);
        const signal = new AbortController().signal;
        return backend.open({ signal, onProgress: ({ stage }) => stages.push(stage) }).then(
          () => [...new Set(stages)].join(),
          ({ code, message }) => `${code}: ${message}`,
        );
      },
      { model, wasmURL },
    );

  test("a wrong address is named, and a right one loads with progress", async () => {
    expect(await open("absent.gguf")).toMatch(/^server: .*404/);
    expect(await open("page.gguf")).toMatch(/^model: page.gguf is not a GGUF file/);
    expect(await open("small.gguf", "absent.wasm")).toMatch(/^model: .*"wasmURL"/);
    expect(await open("small.gguf")).toBe("download,load");
  });

  test.each([
    [" blob:", /blob: in worker-src/],
    [" 'wasm-unsafe-eval'", /'wasm-unsafe-eval' in script-src/],
  ])("a policy without%s is named", async (source, advice) => {
    await site.setPolicy(strictPolicy.replace(source, ""));
    expect(await open("small.gguf").finally(() => site.setPolicy(strictPolicy))).toMatch(advice);
  });

  test.each(Object.keys(backendConformance()))("it %s", (name) =>
    onPage((name) => globalThis.backendConformance(() => wllama({ model: "small.gguf" }))[name](), name),
  );

  test("it writes characters that take several tokens, and keeps its prompt until it is forgotten", async () => {
    const [first, again, afresh] = await onPage(async () => {
      const ai = createRuntime({ backend: wllama({ model: "small.gguf" }) });
      const cat = ai.agent({ id: "cat", instructions: "You are a cat.", temperature: 0, maxTokens: 9 });
      for (const speaker of ["player", "agent"]) await cat.append({ speaker, text: "猫猫猫猫猫猫猫猫" });
      const replies = [await cat.ask("猫猫猫猫猫猫猫猫"), await cat.ask("Hm.", { maxTokens: 1 })];
      await ai.forget({ player: "player" });
      return [...replies, await cat.ask("Hm.", { maxTokens: 1 })];
    });
    expect(first.text).toMatch(/^猫+$/);
    expect(again.usage.cachedTokens).toBeGreaterThan(first.usage.inputTokens / 2);
    expect(afresh.usage).toMatchObject({ cachedTokens: 0 });
  });

  test("with no WebGPU, and offline after the first load, SmolLM2 sells a sword", async () => {
    expect(await open("smith.gguf")).toBe("download,load");
    site.goOffline();
    const { stock, text, calls, notices } = await onPage(async () => {
      const { ai, brynn, stock } = smithy({
        model: "smith.gguf",
        threads: Math.min(4, navigator.hardwareConcurrency),
      });
      const notices = [];
      await ai.prepare({ agents: [], onProgress: ({ message }) => message && notices.push(message) });
      const { text, calls } = await brynn.ask("I'll take the iron sword.");
      return { stock: [...stock], text, calls, notices };
    });
    expect(notices).toEqual([expect.stringContaining("webLLM() cannot run")]);
    expect(calls).toMatchObject([{ name: "sell_item", input: { item: "iron sword" } }]);
    expect(stock).toEqual(["oak shield"]);
    expect(text).toMatch(/^\p{Lu}[^*<>{}]+$/u);
  });
});
