// Unit Forge and Wave Auto-Battler in Chromium. They share a file so that they share a build.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { accessibilityFaults, phone, useGallery } from "../../test/harness.ts";

const gallery = useGallery("{forge,battler}");
const slow = { timeout: 90_000 };
const soon = (read) => expect.poll(read, { timeout: 30_000 });
const call = (name, input = {}) => ({ calls: [{ name, input }] });
const press = (page: Page, name) => page.getByRole("button", { name, exact: true }).click();
const source = (page: Page) => page.getByLabel("Lua source");
const status = (page: Page) => soon(() => page.locator(".mods [role=status]").textContent());
const figure = (page: Page, name) =>
  soon(() => page.locator(`dt:text-is("${name}") + dd`).first().textContent());

async function say(page: Page, line) {
  await page.locator("coreai-chat textarea").fill(line);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => !document.querySelector("coreai-chat").busy);
}

describe("Unit Forge", slow, () => {
  test("the arena is empty until the chat writes a unit, a wave and a rule", async () => {
    const { page, model } = await gallery.open("forge", [
      call("add_ally", { look: "knight", count: 2, trait: "giant" }),
      call("add_enemy_wave", { look: "wolf", count: 5 }),
      call("add_rule", { lua: "on('click', function() summon('bat') end)" }),
      call("add_rule", { lua: "on('click', function() announce('<b>Boom</b>') end)" }),
      call("run_lua", { mod: "air", code: "spawn('dragon')" }),
      "A dragon.",
    ]);
    await press(page, "Pause");
    await figure(page, "Yours").toBe("0");
    expect(await accessibilityFaults(page)).toEqual([]);

    await say(page, "Two giant knights.");
    await figure(page, "Yours").toBe("2");
    expect(await source(page).inputValue()).toContain("health = 390");
    await page.getByRole("button", { name: "knight-ally from chat" }).waitFor();
    await say(page, "Five wolves against me.");
    await figure(page, "Foes").toBe("5");
    await say(page, "Say boom when I click.");
    expect(model.requests[3].messages.at(-1).outcome.message).toContain("There is no function summon");
    await say(page, "A dragon.");
    await figure(page, "Yours").toBe("3");

    await press(page, "Pause");
    await page.locator(".stage canvas").click();
    await soon(() => page.locator(".herald").textContent()).toBe("<b>Boom</b>");
  });

  test("on a phone, the examples make a battle and the player's own mod wins it", async () => {
    const { page, model } = await gallery.open("forge", [], phone);
    await press(page, "Run example mods");
    await page.getByRole("button", { name: "goblin-horde example" }).waitFor();
    await figure(page, "Foes").not.toBe("0");

    await press(page, "New");
    await source(page).fill('local n = 1\nspawn("unicorn")');
    await press(page, "Run");
    await status(page).toMatch(/unicorn/);
    expect(await page.locator(".faulty").textContent()).toBe('spawn("unicorn")');
    expect(await accessibilityFaults(page)).toEqual([]);

    await source(page).fill('spawn{ look = "dragon", count = 20, attack = 5000, range = 1000, x = 900 }');
    await page.keyboard.press("Control+Enter");
    await status(page).toBe("Running.");
    await figure(page, "Rounds").toBe("1–0");
    expect(model.requests).toEqual([]);
  });
});

describe("Wave Auto-Battler", slow, () => {
  test("the chat changes a formula, which has versions, a revert and an undo", async () => {
    const { page } = await gallery.open("battler", [
      call("set_hero_damage", { lua: "base * 2" }),
      call("set_hero_damage", { lua: "bsae * 3" }),
      call("set_hero_damage", { lua: "return base * 3" }),
      call("undo_change"),
    ]);
    await say(page, "Double damage.");
    await figure(page, "Hero damage").toBe("10 → 20");
    await say(page, "Triple it.");
    await soon(() => page.locator("[part~=agent]").last().textContent()).toBe(
      "Hero damage is now base * 3, which turns 10 into 30.",
    );

    await page.getByLabel("Version").selectOption("1");
    expect(await source(page).inputValue()).toContain("base * 2");
    await figure(page, "Hero damage").toBe("10 → 30");
    await press(page, "Revert to v1");
    await figure(page, "Hero damage").toBe("10 → 20");
    expect(await accessibilityFaults(page)).toEqual([]);

    await say(page, "Undo that.");
    await figure(page, "Hero damage").toBe("10 → 30");
    for (const shown of ["10 → 20", "base"]) {
      await press(page, "Undo");
      await figure(page, "Hero damage").toBe(shown);
    }
  });

  test("on a phone, an edit outlasts a look elsewhere, and a mod that keeps failing is switched off", async () => {
    const { page } = await gallery.open("battler", [], phone);
    await press(page, "Recruit archer");
    await soon(() => page.locator(".price").textContent()).toBe("40 gold");

    const edit = 'on("tick", function() error("out of luck") end)';
    await source(page).fill(edit);
    await page.getByRole("switch", { name: "blood-money" }).click();
    await figure(page, "Enemy damage").toMatch(/^10 → 1\d$/);
    await press(page, "critical-hits example");
    expect(await source(page).inputValue()).toBe(edit);
    await press(page, "Run");
    await status(page).toContain("unloaded after 8 errors");
    await page.getByRole("button", { name: "critical-hits edited example" }).waitFor();
    expect(await page.getByRole("switch", { name: "critical-hits" }).isChecked()).toBe(false);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
