import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { accessibilityFaults, desktop, modelIsReady, phone, useGallery } from "../../test/harness.ts";

const secret = "sk-not-for-any-page";
vi.stubEnv("OPENAI_API_KEY", secret);
vi.stubEnv("VITE_OPENAI_API_KEY", secret);
const gallery = useGallery("*");

test.for([desktop, phone])(
  "the gallery shows four demos and the picker at $viewport.width",
  async (device) => {
    const { page } = await gallery.open("index", [], device);
    const titles = await page.locator(".cards a").allTextContents();
    expect(titles).toEqual(["Village", "Unit Forge", "Wave Auto-Battler", "Scene Lab"]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Local model" }).click();
    await page.getByLabel("OpenAI-compatible").check();
    expect(await accessibilityFaults(page)).toEqual([]);
  },
);

test("a production build holds no key and no scripted model, and each page has the policy", () => {
  const files = globSync("**/*.{html,js,css}", { cwd: gallery.folder });
  expect(files).toContain("village.html");
  for (const file of files) {
    const text = readFileSync(join(gallery.folder, file), "utf8");
    expect([file, text.includes(secret), text.includes("The script has no reply")]).toEqual([
      file,
      false,
      false,
    ]);
    if (file.endsWith(".html")) expect(text).toMatch(/Content-Security-Policy" content="default-src /);
  }
});

test("the bridge takes the gallery's own pages alone", async () => {
  const { host, origin, port } = new URL(gallery.url);
  const knock = (headers) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://${host}/model`, { headers });
      socket.on("error", ({ message }) => resolve(message));
      socket.on("open", () => resolve(socket.close() ?? "open"));
    });
  expect(host).toBe(`127.0.0.1:${port}`);
  expect(await knock({ origin })).toBe("open");
  expect(await knock({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe("open");
  for (const headers of [
    {},
    { origin: "null" },
    { origin: "https://site.example" },
    { origin: "http://127.0.0.1:1" },
    { host: `site.example:${port}`, origin: `http://site.example:${port}` },
    { host: `localhost.example:${port}`, origin: `http://localhost.example:${port}` },
  ])
    expect(await knock(headers)).toMatch(/403/);
});

/** A server that answers as an OpenAI-compatible one with one model. */
async function startEndpoint() {
  const requests = [];
  const server = createServer(({ method, url, headers }, response) => {
    if (method !== "OPTIONS") requests.push({ url, key: headers.authorization });
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("access-control-allow-headers", headers["access-control-request-headers"] ?? "*");
    response.setHeader("content-type", "application/json").end('{ "data": [{ "id": "far-model" }] }');
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { requests, address: `http://127.0.0.1:${server.address().port}/v1` };
}

test("a page reaches an endpoint only once it is picked, and the key goes in a header alone", async () => {
  const { requests, address } = await startEndpoint();
  const { page, faults } = await gallery.open("village");
  await expect(page.evaluate((url) => fetch(url), address)).rejects.toThrow("Failed to fetch");
  expect(requests).toEqual([]);

  await page.getByRole("button", { name: "scripted" }).click();
  await page.getByLabel("OpenAI-compatible").check();
  await page.getByLabel("Key", { exact: true }).fill(secret);
  await page.getByLabel("Address").fill(`${address}?key=${secret}`);
  await page.keyboard.press("Enter");
  expect(await page.getByLabel("Address").evaluate((input) => input.validationMessage)).toMatch(
    /Leave the key/,
  );
  await page.getByLabel("Address").fill(address);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "far-model" }).waitFor();
  await modelIsReady(page);

  expect(requests).toContainEqual({ url: "/v1/models", key: `Bearer ${secret}` });
  const elsewhere = [page.url(), await page.evaluate("JSON.stringify(localStorage)"), ...faults];
  expect(elsewhere.join()).not.toContain(secret);
  expect(faults.splice(0).filter((fault) => !fault.includes(new URL(address).origin))).toEqual([]);

  await page.getByRole("button", { name: "far-model" }).click();
  await page.getByLabel("Address").fill("http://localhost:1234/v1");
  expect(await page.getByLabel("Key", { exact: true }).inputValue()).toBe("");
});
