import { execFile } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { connect } from "@coreai/client";
import { expect, onTestFinished, test } from "vitest";
import { fromSource, launch } from "../../server/test/launch.ts";
import { mockProvider } from "../../server/test/provider.ts";
import { temporaryFolder } from "../../server/test/smithy.ts";

const coreai = [...fromSource, join(import.meta.dirname, "main.ts")];
const slow = { timeout: 120_000 };

test(
  "serve loads characters and a game's check of tokens, and a sidecar ends with its input",
  slow,
  async () => {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, "odo.md"), "You are Odo.");
    writeFileSync(
      join(cwd, "game.mjs"),
      'export const server = { authenticate: (token) => token === "mine" && { player: "ann" } };',
    );
    const model = ["--url", (await mockProvider()).baseURL, "--model", "small"];
    const options = { cwd, env: { COREAI_DATA: join(cwd, "data") } };
    const { url, child, exited } = await launch(
      [...coreai, "serve", ".", "--game", "game.mjs", "--sidecar", ...model],
      options,
    );

    const ann = await connect({ url, token: "mine" });
    onTestFinished(() => ann.close());
    expect((await ann.agent("odo").ask("Hi")).text).toBe("Aye.");
    child.stdin.end();
    expect([await exited, existsSync(join(cwd, "data/servers"))]).toEqual([0, true]);
  },
);

test.each([
  [["nobody.md"], "ended with 1: error: There is no character at nobody.md"],
  [["--port", "http"], "ended with 2"],
  [["--key", "secret", "--data", ":memory:", "--sidecar"], "--key is for a server"],
])("serve %j says what is wrong", slow, async (args, words) => {
  await expect(launch([...coreai, "serve", ...args])).rejects.toThrow(words);
});

test("pack writes a folder that starts", slow, async () => {
  const folder = temporaryFolder();
  await promisify(execFile)(coreai[0], [
    ...coreai.slice(1),
    "pack",
    folder,
    "--url",
    "http://127.0.0.1:1/v1",
  ]);
  const { token } = await launch([
    join(folder, "coreai-sidecar"),
    join(folder, "sidecar.mjs"),
    "--data",
    ":memory:",
  ]);
  expect(token).toHaveLength(43);
});
