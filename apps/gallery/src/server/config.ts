import { globSync } from "node:fs";
import { join } from "node:path";
import { defaultClientConditions, type InlineConfig, type Plugin } from "vite";

const root = join(import.meta.dirname, "../..");

/** No inline script or style, and no `eval`. Each demo narrows `connect-src` further, to its own model. */
const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "worker-src 'self' blob:",
  "connect-src 'self' blob: https: http:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Isolation gives the browser's model its threads. A page cannot set these for itself. */
const headers = {
  "content-security-policy": `${policy}; frame-ancestors 'none'`,
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
  "x-content-type-options": "nosniff",
};

/** What every page's head has. The policy is here too, so that it holds on any static host. */
const sharedHead: Plugin = {
  name: "gallery:head",
  transformIndexHtml: {
    order: "pre",
    handler: () => [
      { tag: "meta", attrs: { charset: "utf-8" } },
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
      { tag: "meta", attrs: { name: "viewport", content: "width=device-width, initial-scale=1" } },
      { tag: "meta", attrs: { name: "referrer", content: "no-referrer" } },
      { tag: "link", attrs: { rel: "icon", href: "/src/shell/ember.svg" } },
      { tag: "link", attrs: { rel: "stylesheet", href: "/src/shell/shell.css" } },
    ],
  },
};

/** Every HTML file in the app's folder is a page, unless `pages` names some, such as `village`. */
export function galleryConfig(pages = "*"): InlineConfig {
  const server = { host: "127.0.0.1", cors: false, headers };
  return {
    root,
    base: "./",
    configFile: false,
    appType: "mpa",
    // Nothing of the environment reaches a page, so no key can be built in.
    envDir: false,
    envPrefix: [],
    plugins: [sharedHead],
    resolve: { conditions: ["@coreai/source", ...defaultClientConditions] },
    worker: { format: "es" },
    // The error overlay has an inline style. Errors still show in the terminal.
    server: { ...server, hmr: { overlay: false } },
    preview: server,
    build: {
      target: "es2024",
      assetsInlineLimit: 0,
      emptyOutDir: true,
      reportCompressedSize: false,
      rolldownOptions: { input: globSync(`${pages}.html`, { cwd: root }).map((page) => join(root, page)) },
    },
  };
}
