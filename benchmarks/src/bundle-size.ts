import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** The gzipped bytes of all of `@coreai/core` and what it imports, minified for a browser. */
export async function coreBundleBytes(): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents: 'export * from "@coreai/core";', resolveDir: import.meta.dirname },
    conditions: ["@coreai/source"],
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  return gzipSync(outputFiles[0]?.contents ?? "").length;
}
