import { existsSync, globSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(name: string): string | undefined {
  // Debian keeps PostgreSQL's server off the path.
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...globSync("/usr/lib/postgresql/*/bin")];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Whether these are all there. If not, it says what is skipped, or in CI throws. */
export function has(programs: string[], skipped: string): boolean {
  const missing = programs.filter((name) => !findProgram(name));
  if (missing.length === 0) return true;
  const message = `Not on the path: ${missing.join(", ")}.`;
  if (process.env.CI) throw new Error(message);
  // A file whose tests are all skipped has its console hidden.
  process.stderr.write(`${message} ${skipped} are skipped.\n`);
  return false;
}
