import { type Backend, CoreAIError, type OnProgress } from "@coreai/core";
import { once } from "@coreai/tools";
import type { Journal } from "../journal.ts";
import { type PlayOptions, playTask, type Run } from "./play.ts";
import { type Summary, summarizeGame } from "./score.ts";
import { nameOf, type Selection, suiteVersion, tasksOf } from "./suite.ts";

export interface GameOptions extends Selection, PlayOptions {
  /** It is opened if there is anything left to play, and disposed of at the end. */
  backend: Backend;
  /** Runs that the server spoilt are not kept in it, so the next try plays them again. */
  journal?: Journal<{ model: string; run: Run }>;
  onProgress?: OnProgress;
  /** Not called for a run from the journal. */
  onRun?(run: Run, done: number, total: number): void;
}

export interface GameReport extends PlayOptions {
  suiteVersion: number;
  model: string;
  /** When it ended, in ISO 8601. */
  date: string;
  summary: Summary;
  runs: Run[];
}

const maxFaultsRunning = 3;

/** Throws `server` once the server has spoilt three runs in a row. */
export async function runGame(options: GameOptions): Promise<GameReport> {
  const { backend, journal, onProgress, temperature, reasoning } = options;
  const open = once(() => backend.open({ signal: new AbortController().signal, onProgress }));
  const shared: Backend = { open, generate: (request) => backend.generate(request), dispose: async () => {} };
  const tasks = tasksOf(options);
  const runs: Run[] = [];
  let [model, faultsRunning] = ["", 0];
  try {
    for (const task of tasks) {
      const key = `${suiteVersion} ${nameOf(task)} ${task.seed}`;
      const earlier = journal?.get(key);
      model = earlier?.model ?? (await open()).id;
      const run = earlier?.run ?? (await playTask(task, shared, options));
      runs.push(run);
      if (earlier) continue;
      const spoilt = run.fault?.of === "server";
      if (!spoilt) await journal?.add(key, { model, run });
      options.onRun?.(run, runs.length, tasks.length);
      faultsRunning = spoilt ? faultsRunning + 1 : 0;
      if (faultsRunning === maxFaultsRunning)
        throw new CoreAIError(
          "server",
          `${model} could not be reached for ${faultsRunning} scenarios in a row. ${run.fault?.message}`,
        );
    }
  } finally {
    await backend.dispose();
  }
  return {
    suiteVersion,
    model,
    date: new Date().toISOString(),
    temperature,
    reasoning,
    summary: summarizeGame(runs),
    runs,
  };
}
