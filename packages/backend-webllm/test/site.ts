import { once } from "node:events";
import { createReadStream, existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { build, defaultClientConditions } from "vite";
import { findChromium } from "../../../scripts/browser.ts";

export const strictPolicy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
export const executablePath = findChromium();
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** A Vite build of the page, served from loopback, and a Chromium with a profile on disk. */
export async function openSite(files) {
  const folder = mkdtempSync(join(tmpdir(), "coreai-"));
  const outDir = join(folder, "site");
  await build({
    root: join(import.meta.dirname, "page"),
    logLevel: "error",
    resolve: { conditions: ["@coreai/source", ...defaultClientConditions] },
    build: { outDir, minify: false, reportCompressedSize: false },
  });
  let policy = strictPolicy;
  const server = createServer(({ url, method }, response) => {
    const path = files[url] ?? join(outDir, url === "/" ? "index.html" : url);
    if (!existsSync(path)) return void response.writeHead(404).end();
    response.writeHead(200, {
      "content-type": types[extname(path)] ?? "application/octet-stream",
      "content-length": statSync(path).size,
      "content-security-policy": policy,
      "cache-control": url.endsWith(".gguf") ? "no-store" : "max-age=3600",
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    });
    if (method === "HEAD") response.end();
    else createReadStream(path).pipe(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const context = await chromium.launchPersistentContext(join(folder, "profile"), { executablePath });

  return {
    async setPolicy(next) {
      policy = next;
      await (await context.newCDPSession(context.pages()[0])).send("Network.clearBrowserCache");
    },
    async newPage() {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },
    goOffline() {
      server.close();
      server.closeAllConnections();
    },
    async close() {
      await context.close();
      server.close();
      rmSync(folder, { recursive: true, maxRetries: 5 });
    },
  };
}
