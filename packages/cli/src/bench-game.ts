import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import {
  type GameOptions,
  type GameReport,
  gameHtml,
  gameMarkdown,
  gameTables,
  grades,
  groups,
  nameOf,
  openJournal,
  outcomeOf,
  rankReports,
  readGameReports,
  runGame,
} from "@coreai/bench";
import { createBackend, listModels, type ModelOptions } from "./backend.ts";
import { duration, printable, printError } from "./printable.ts";
import { withProgress } from "./progress.ts";

type Options = Omit<ModelOptions, "model"> &
  Pick<GameOptions, "seed" | "repeats" | "temperature" | "reasoning"> & {
    model?: string[];
    allModels?: boolean;
    groups?: string[];
    grades?: string[];
    out: string;
  };

/** Plays the suite on each model in turn. One that fails does not stop the others. */
export async function benchGame(options: Options): Promise<number> {
  const { out, url, seed, repeats, temperature, reasoning } = options;
  const selection = {
    groups: among(groups, options.groups),
    grades: among(grades, options.grades),
    seed,
    repeats,
    temperature,
    reasoning,
  };
  const models = options.allModels ? await listModels(options) : [...new Set(options.model ?? [undefined])];
  const reports: GameReport[] = [];
  const journals = [];
  const stems = new Set(["comparison"]);

  for (const model of models) {
    const backend = await createBackend({ ...options, model });
    const journal: GameOptions["journal"] = await openJournal(out, [model, url, selection]);
    journals.push(journal);
    try {
      const report = await withProgress((onProgress) =>
        runGame({
          ...{ ...selection, backend, journal, onProgress },
          onRun(run, done, total) {
            const time = duration(run.turnMs.reduce((sum, ms) => sum + ms, 0));
            const parts = [
              model,
              nameOf(run),
              `seed ${run.seed}`,
              outcomeOf(run),
              run.fault?.message ?? time,
            ];
            console.error(
              printable(
                `${process.stderr.isTTY ? "\r" : ""}[${done}/${total}] ${parts.filter(Boolean).join(" · ")}`,
              ),
            );
          },
        }),
      );
      const stem = freeStem(model ?? report.model, stems);
      await writeFile(join(out, `${stem}.json`), JSON.stringify(report));
      await writePages(out, stem, [report]);
      reports.push(report);
    } catch (error) {
      printError(error);
    }
  }

  if (reports.length > 0) await show(rankReports(reports), out, reports.length > 1);
  const isWhole =
    reports.length === models.length && reports.every(({ summary }) => summary.serverFaults === 0);
  if (isWhole) await Promise.all(journals.map((journal) => journal.discard()));
  else console.error("Some runs are missing. The same command plays only those.");
  return isWhole ? 0 : 1;
}

export async function benchCompare(files: string[], { out }: { out: string }): Promise<void> {
  const reports = await readGameReports(files);
  const ranked = rankReports(reports);
  const count = (some: GameReport[]) => some.reduce((sum, { runs }) => sum + runs.length, 0);
  const left = count(reports) - count(ranked);
  if (left > 0) console.log(`${left} runs are left out, of scenarios that not every report has.\n`);
  await mkdir(out, { recursive: true });
  await show(ranked, out, true);
}

async function show(ranked: GameReport[], out: string, compares: boolean): Promise<void> {
  if (compares) await writePages(out, "comparison", ranked);
  console.log(printable(`${gameTables(ranked)}\nThe reports are in ${out}.`));
}

async function writePages(out: string, stem: string, reports: GameReport[]): Promise<void> {
  await writeFile(join(out, `${stem}.md`), printable(gameMarkdown(reports)));
  await writeFile(join(out, `${stem}.html`), gameHtml(reports));
}

/** A server's name for a model may be any text, and must not lead out of the folder or onto another's report. */
function freeStem(model: string, taken: Set<string>): string {
  const stem = basename(model, ".gguf")
    .toLowerCase()
    .replace(/[^\w.-]+|^\./g, "-")
    .slice(0, 80);
  let free = stem;
  for (let count = 2; taken.has(free); count++) free = `${stem}-${count}`;
  taken.add(free);
  return free;
}

function among<Name extends string>(all: readonly Name[], given: readonly string[] = all): Name[] {
  const stray = given.length === 0 ? "" : given.find((name) => !all.includes(name as Name));
  if (stray !== undefined) throw new Error(`"${stray}" is not one of: ${all.join(", ")}.`);
  return given as Name[];
}
