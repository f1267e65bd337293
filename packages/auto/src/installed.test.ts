// Each test has a game outside the workspace, with only some of the built packages installed.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { describe, expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../../../scripts/browser.ts";

const packages = join(import.meta.dirname, "../..");
const source = `
  import { ask, configure } from "@coreai/auto";
  import { scriptedBackend } from "@coreai/core/testing";
  const backend = scriptedBackend(() => "Aye.");
  const attempt = (options) => configure(options).then(
    async (ai) => (await ask("Hello.")).text + (ai.memory ? " I remember." : ""),
    (error) => error.message.match(/@coreai\\S+/)?.[0] ?? error.message,
  );
  globalThis.played = (async () => [
    await attempt({ backend }),
    await attempt({ backend, lua: true }),
    await attempt({ backend, skills: [{}] }),
    await attempt({ url: "http://127.0.0.1/v1" }),
    await attempt({}),
  ])();`;

function install(...names) {
  const game = realpathSync(mkdtempSync(join(tmpdir(), "coreai-")));
  onTestFinished(() => rmSync(game, { recursive: true }));
  const folderOf = (name) => join(game, "node_modules/@coreai", name);
  mkdirSync(dirname(folderOf("auto")), { recursive: true });
  // A link would let it see the workspace's packages.
  for (const file of ["package.json", "dist"])
    cpSync(join(packages, "auto", file), join(folderOf("auto"), file), { recursive: true });
  for (const name of ["core", "tools", ...names])
    symlinkSync(join(packages, name), folderOf(name), "junction");
  writeFileSync(join(game, "package.json"), '{ "type": "module" }');
  writeFileSync(join(game, "main.js"), source);
  return game;
}

function inNode(game, script) {
  const args = ["--input-type=module", "-e", `console.log(JSON.stringify(await (${script})))`];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: game, env: {}, encoding: "utf8" }));
}
const play = 'import("./main.js").then(() => played)';
const hints = ["@coreai/lua", "@coreai/skills", "@coreai/backend-openai"];

test("in Node an absent package is a hint only when it is asked for", () => {
  expect(inNode(install(), play)).toEqual(["Aye.", ...hints, "@coreai/backend-llamacpp"]);
  expect(inNode(install("memory"), play)[0]).toBe("Aye. I remember.");
});

test("a package that is there and cannot load is not taken for absent", () => {
  const game = install();
  const folder = join(game, "node_modules/@coreai/memory");
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "exports": "./index.js" }');
  writeFileSync(join(folder, "index.js"), 'import "@coreai/search";');
  const { features, backend } = inNode(game, 'import("@coreai/auto/node").then((auto) => auto.diagnose())');
  expect(features.map(({ status }) => status).join()).toBe("absent,absent,absent,broken,absent,absent");
  expect([features[3].advice, backend.error]).toEqual([
    expect.stringContaining("@coreai/search"),
    expect.stringContaining("There is no backend"),
  ]);
});

const bundlers = {
  async esbuild(game) {
    const options = { entryPoints: [join(game, "main.js")], bundle: true, format: "esm", write: false };
    const { outputFiles, warnings } = await esbuild.build(options);
    expect(warnings).toEqual([]);
    return outputFiles[0].text;
  },
  async Vite(game) {
    const output = { entryFileNames: "main.js", codeSplitting: false };
    const build = { rolldownOptions: { input: join(game, "main.js"), output } };
    await vite.build({ root: game, logLevel: "error", build });
    return readFileSync(join(game, "dist/main.js"), "utf8");
  },
};

describe.each(Object.entries(bundlers))("%s", (_, bundle) => {
  test("bundles what is installed, and a page gets hints for the rest", async ({ skip }) => {
    const scripts = [await bundle(install()), await bundle(install("memory", "backend-llamacpp"))];
    const browser = await openBrowser(import.meta.dirname, "");
    if (!browser) return skip();
    onTestFinished(() => browser.close());
    const played = [];
    for (const content of scripts) {
      const page = await browser.newPage();
      await page.addScriptTag({ type: "module", content });
      played.push(await (await page.waitForFunction("globalThis.played")).jsonValue());
    }
    const rest = [...hints, "@coreai/backend-webllm"];
    expect(played).toEqual([
      ["Aye.", ...rest],
      ["Aye. I remember.", ...rest],
    ]);
  }, 60_000);
});
