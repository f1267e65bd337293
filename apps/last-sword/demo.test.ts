import { scriptedBackend } from "@coreai/core/testing";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../../scripts/browser.ts";
import { startDemo } from "./demo.ts";

test("both players ask at once, one gets the sword, and a late joiner sees the same", {
  timeout: 120_000,
}, async ({ skip }) => {
  const browser = await openBrowser(import.meta.dirname, "");
  if (!browser) return skip();
  onTestFinished(() => browser.close());
  // This model tries to sell to everyone.
  const sale = { calls: [{ name: "sell_item", input: { item: "iron sword" } }] };
  const demo = await startDemo(scriptedBackend([sale, "It is <b>yours</b>.", sale, "Too late."]));
  onTestFinished(() => demo.close());

  const page = await browser.newPage();
  await page.goto(demo.linkFor());
  await page.getByRole("button", { name: "Both ask" }).click();
  await page.getByText("Too late.").nth(1).waitFor();
  expect((await page.locator(".purse").allTextContents()).sort()).toEqual([
    "120 gold",
    "70 gold · iron sword",
  ]);
  const rows = await page.locator("li").allTextContents();
  expect(rows.slice(6)).toEqual(rows.slice(0, 6));
  expect(rows).toContain("It is <b>yours</b>.");

  const late = await browser.newPage();
  await late.goto(demo.linkFor(["Bo"]));
  await late.getByText("Too late.").waitFor();
  expect(await late.locator("li").allTextContents()).toEqual(rows.slice(6));
});
