import { execFileSync } from "node:child_process";
import { getLlama } from "node-llama-cpp";
import { expect, test, vi } from "vitest";
import { findGpu } from "./index.ts";

vi.mock("node-llama-cpp", () => ({ getLlama: vi.fn(), LlamaLogLevel: {} }));

test("llama.cpp starts in a script that Node was given as text, whose flags stay as they were", () => {
  const script = `import { findGpu } from "./index.ts"; await findGpu(); console.log(process.execArgv[1]);`;
  const args = ["--conditions=@coreai/source", "--input-type=module", "-e", script];
  const printed = execFileSync(process.execPath, args, { cwd: import.meta.dirname, encoding: "utf8" });
  expect(printed).toBe("--input-type=module\n");
}, 120_000);

test("a missing binary is blamed on the install", async () => {
  vi.mocked(getLlama).mockRejectedValue(new Error("NoBinaryFoundError"));
  await expect(findGpu()).rejects.toMatchObject({
    code: "model",
    message: expect.stringMatching(/^llama.cpp could not start on .*optional dependencies/),
  });
});
