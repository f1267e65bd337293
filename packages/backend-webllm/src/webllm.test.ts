import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createRuntime } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { MLCEngine } from "@mlc-ai/web-llm";
import { expect, test, vi } from "vitest";
import { chatConfig, standIn, stubBrowser, stubGpu } from "../test/stand-in.ts";
import { webLLM } from "./index.ts";
import { wllama } from "./wllama.ts";

const signal = new AbortController().signal;
const files = {
  "mlc-chat-config.json": chatConfig,
  "tokenizer_config.json": {},
  "tokenizer.json": {
    ...{ model: { type: "BPE", vocab: {}, merges: [] }, added_tokens: [] },
    ...{ decoder: null, normalizer: null, pre_tokenizer: null, post_processor: null },
  },
};
const failsWith = (error) => () => vi.spyOn(MLCEngine.prototype, "reloadInternal").mockRejectedValue(error);

test.each([
  ["no WebGPU", undefined, () => vi.stubGlobal("navigator", {})],
  ["software GPU", undefined, () => stubGpu({ info: { isFallbackAdapter: true } })],
  ["needs shader-f16", "Qwen3.5-2B-q4f16_1-MLC", () => stubGpu({ features: [] })],
  ["which needs 3.8 GB", "qwen3.5-4b", () => stubGpu({ deviceMemory: 2 })],
  ["too little memory", undefined, failsWith(Object.assign(new Error("Lost."), { name: "DeviceLostError" }))],
  ["too little storage", undefined, failsWith(new DOMException("Full.", "QuotaExceededError"))],
  ["Check the network", undefined, failsWith(new TypeError("Failed to fetch"))],
  ['no model "qwen"', "qwen", () => {}],
])("says '%s', ends its worker, and leaves the turn to the next backend", async (reason, model, setUp) => {
  const browser = stubBrowser(files);
  setUp();
  const ai = createRuntime({ backend: [webLLM({ model }), scriptedBackend(["Hello."])] });
  const onProgress = vi.fn();
  await ai.prepare({ onProgress });
  expect(onProgress).toHaveBeenCalledWith({ stage: "notice", message: expect.stringContaining(reason) });
  expect((await ai.agent({ id: "a", instructions: "Greet." }).ask("Hi.")).text).toBe("Hello.");
  expect(browser.workers).toBe(0);
  await ai.dispose();
});

test("a model that does not fit is not loaded again, and one that could not be fetched is", async () => {
  stubBrowser(files);
  const reload = failsWith(new Error("Out of memory"))().mockRejectedValueOnce(new Error("Failed to fetch"));
  const backend = webLLM();
  for (const code of ["server", "model", "model"])
    await expect(backend.open({ signal })).rejects.toMatchObject({ code });
  expect(reload).toHaveBeenCalledTimes(2);
});

test("loads at first use the build that the GPU can run, with progress, and keeps its files", async () => {
  const browser = stubBrowser(files);
  standIn();
  const backend = webLLM();
  await backend.forget("key");
  expect(browser).toEqual({ workers: 0, fetched: [] });

  const onProgress = vi.fn();
  const name = "Qwen3.5-2B-q4f16_1-MLC";
  expect(await backend.open({ signal, onProgress })).toMatchObject({ id: name, contextTokens: 4096 });
  expect(onProgress).toHaveBeenCalledWith({
    stage: "download",
    name,
    done: 100 * 2 ** 20,
    total: 400 * 2 ** 20,
  });
  await backend.dispose();
  await backend.open({ signal });
  await backend.dispose();
  expect([browser.workers, browser.fetched.length]).toEqual([0, 3]);

  stubGpu({ features: [] });
  expect((await backend.open({ signal })).id).toBe("Qwen3.5-2B-q4f32_1-MLC");
  await backend.dispose();
});

test("a model of the game's own is found from the page, and an abort ends its download", async () => {
  const browser = stubBrowser(files);
  const controller = new AbortController();
  vi.spyOn(MLCEngine.prototype, "reloadInternal").mockImplementation(
    () => new Promise(() => controller.abort()),
  );
  const backend = webLLM({ model: { model: "own", model_id: "own", model_lib: "own.wasm" } });
  await expect(backend.open({ signal: controller.signal })).rejects.toThrow("aborted");
  expect(browser.fetched[0]).toBe("https://game.test/play/own/resolve/main/mlc-chat-config.json");
  expect(browser.workers).toBe(0);
});

test("bad options are named, and so is Node", async () => {
  expect(() => webLLM({ model: { model: "own" } })).toThrow("model_lib");
  expect(() => webLLM({ contextTokens: 1.5 })).toThrow("contextTokens");
  expect(() => wllama({ model: "qwen" })).toThrow("ends in .gguf");
  expect(() => wllama({ threads: 0 })).toThrow("threads");
  for (const backend of [webLLM(), wllama()])
    await expect(backend.open({ signal })).rejects.toMatchObject({
      code: "model",
      message: expect.stringContaining("llamaCpp"),
    });
});

test("its requests fit WebLLM's real types, which the workspace's own check cannot resolve", () => {
  const tsc = join(import.meta.dirname, "../../../node_modules/@typescript/native/bin/tsc");
  const args = [tsc, "-p", join(import.meta.dirname, ".."), "--customConditions", "@coreai/source"];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("");
}, 120_000);
