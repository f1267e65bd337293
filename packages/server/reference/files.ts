import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { openApi } from "./openapi.ts";
import { page } from "./page.ts";

const root = join(import.meta.dirname, "../../..");
const biome = join(root, "node_modules/@biomejs/biome/bin/biome");

/** Each file that is made from the protocol's schema: its path, and its text as the formatter leaves it. */
export function referenceFiles(): [path: string, text: string][] {
  const texts = { "docs/protocol.md": page(), "docs/openapi.json": JSON.stringify(openApi()) };
  return Object.entries(texts).map(([path, input]) => [
    join(root, path),
    execFileSync(process.execPath, [biome, "format", `--stdin-file-path=${path}`], {
      cwd: root,
      input,
      encoding: "utf8",
    }),
  ]);
}
