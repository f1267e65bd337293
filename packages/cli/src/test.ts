import { glob, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { styleText } from "node:util";
import { checkTests, type LineResult, readTested, runTests } from "@coreai/bench";
import { createBackend, type ModelOptions } from "./backend.ts";
import { bindingsOf, loadGame } from "./character.ts";
import { printable } from "./printable.ts";
import { withProgress } from "./progress.ts";
import { dim, formatCall } from "./show-turn.ts";

interface Options extends ModelOptions {
  game?: string;
  repeats: number;
  minRate: number;
  seed: number;
}

/** Returns the exit code: 1 if a test passed too seldom. */
export async function test(paths: string[], options: Options): Promise<number> {
  const { repeats, minRate, seed } = options;
  const files = (await Promise.all((paths.length > 0 ? paths : ["characters"]).map(filesAt))).flat();
  // All are read first, so that a fault in the last does not show up an hour in.
  const cast = [];
  for (const file of new Set(files)) {
    const character = await readTested(file);
    const game = await loadGame(file, options.game);
    const bindings = await bindingsOf(character, file, game);
    const fresh = structuredClone(game.capture?.());
    checkTests(character, bindings);
    if (character.tests?.length)
      cast.push({
        file,
        character,
        bindings,
        reset: () => fresh === undefined || game.restore?.(structuredClone(fresh)),
      });
    else console.log(dim(printable(`${file} has no tests.`)));
  }
  if (cast.length === 0) throw new Error('No character has "tests". "coreai init" writes one that does.');

  const passes: boolean[] = [];
  for (const { file, character, bindings, reset } of cast) {
    const backend = await createBackend(options);
    const runs: LineResult[] = [];
    const onLine = (result: LineResult) => {
      if (runs.push(result) === repeats) passes.push(report(runs.splice(0), minRate));
    };
    console.log(styleText("bold", printable(file)));
    await withProgress((onProgress) =>
      runTests(character, { backend, bindings, repeats, seed, reset, onProgress, onLine }),
    );
  }
  const passed = passes.filter(Boolean).length;
  console.log(`\n${passed} of ${passes.length} tests passed.`);
  return passed === passes.length ? 0 : 1;
}

/** In a folder: Markdown with front matter, and JSON with instructions. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const exclude = (name: string) =>
    /^(?:node_modules|skills|skill\.md|.*\.schema\.json)$/i.test(basename(name));
  const files = [];
  for await (const name of glob("**/*", { cwd: path, exclude })) {
    const file = join(path, name);
    const stats = /\.(?:md|markdown|json)$/i.test(name) && !exclude(name) ? await stat(file) : undefined;
    if (!stats?.isFile()) continue;
    // One that is too large or in another encoding is kept, to be refused aloud.
    const text = stats.size > 5e6 ? "\0" : await readFile(file, "utf8");
    if (/(?<![\s\S])\s*(?:---|[–—])|\0|^tests:|["“](?:instructions|tests)["”]\s*:/im.test(text))
      files.push(file);
  }
  return files.sort();
}

function report(runs: readonly LineResult[], minRate: number): boolean {
  const right = runs.filter((run) => run.right).length;
  const passed = 100 * right >= minRate * runs.length;
  const oneLine = (text: string) => printable(text).replace(/\s+/g, " ");
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  const rate = `${right}/${runs.length} (${Math.round((100 * right) / runs.length)}%)`;
  console.log(
    `  ${passed ? styleText("green", "✓") : styleText("red", "✗")} ${rate} ${oneLine(runs[0]?.line.say ?? "")}`,
  );
  const failures = runs.flatMap(({ right, faults, calls, speech }) =>
    right
      ? []
      : [
          oneLine(faults.join("; ")),
          ...calls.map((call) => dim(`  ${formatCall(call)}`)),
          `  Said: ${oneLine(speech) || "nothing"}`,
        ]
          .map((line) => `      ${line}`)
          .join("\n"),
  );
  for (const failure of new Set(failures)) console.log(failure);
  return passed;
}
