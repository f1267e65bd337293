import { readFile } from "node:fs/promises";

/** The defaults that the working folder's `package.json` gives under `coreai`. */
export async function projectDefaults(): Promise<{ character?: string; game?: string; peers?: string }> {
  const manifest = await readFile("package.json", "utf8")
    .then(JSON.parse)
    .catch(() => ({}));
  return manifest.coreai ?? {};
}
