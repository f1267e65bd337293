import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { pageTest, soon } from "../test/page.ts";

const inPage = await pageTest('import "./frameworks.ts";');

for (const framework of ["React", "Vue"]) {
  inPage(`it works in ${framework}`, async (page) => {
    await page.evaluate((name) => mount[name](), framework);
    await page.getByRole("textbox").fill("Hello.");
    await page.keyboard.press("Enter");
    await soon(() => page.locator("output").textContent()).toBe("finish");
    await soon(() => page.locator("[part~=message]").allTextContents()).toEqual([
      "Hello.",
      "Morning to you, Ann.",
    ]);
    expect(await page.evaluate(() => agent.history({ player: "ann" }))).toHaveLength(2);
  });
}

test("it imports in Node", async () => {
  expect(Object.keys(await import("./index.ts"))).toContain("CoreAIChat");
});

test("it is under 20 KB gzipped, with all that it imports", async () => {
  const entryPoints = [`${import.meta.dirname}/index.ts`];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(20_000);
});
