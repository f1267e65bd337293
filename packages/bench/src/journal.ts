import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";

/** The results of a long run so far, so that the same command goes on after a kill. */
export interface Journal<Result> {
  get(key: string): Result | undefined;
  add(key: string, result: Result): Promise<void>;
  /** Once the run is whole. The same command then measures afresh. */
  discard(): Promise<void>;
}

/** A run with other `settings` has another file in the folder. */
export async function openJournal<Result>(folder: string, settings: unknown): Promise<Journal<Result>> {
  const hash = createHash("sha256").update(JSON.stringify(settings)).digest("hex");
  const path = join(folder, `unfinished-${hash.slice(0, 12)}.jsonl`);
  await mkdir(folder, { recursive: true });
  const text = existsSync(path) ? await readFile(path, "utf8") : "";
  const entries = text.split("\n").flatMap((line): [string, Result][] => {
    try {
      return [JSON.parse(line)];
    } catch {
      // A kill cut this line short, so its result is measured again.
      return [];
    }
  });
  const results = new Map(entries);
  return {
    get: (key) => results.get(key),
    async add(key, result) {
      results.set(key, result);
      await appendFile(path, `\n${JSON.stringify([key, result])}`);
    },
    discard: () => rm(path, { force: true }),
  };
}
