import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** WebLLM's grammar engine, at the version that it bundles. It is CommonJS in a package that says it is not. */
export function loadXGrammar() {
  const require = createRequire(import.meta.url);
  const folder = mkdtempSync(join(tmpdir(), "coreai-"));
  copyFileSync(require.resolve("@mlc-ai/web-xgrammar"), join(folder, "index.cjs"));
  const xgrammar = require(join(folder, "index.cjs"));
  rmSync(folder, { recursive: true });
  return xgrammar;
}
