import { CoreAIError } from "@coreai/core";
import { z } from "zod";
import { readJson } from "../read-json.ts";
import type { GameReport } from "./run-game.ts";
import { dimensions, grades, groups } from "./scenario.ts";
import { summarizeGame } from "./score.ts";
import { nameOf } from "./suite.ts";
import { speakers } from "./transcript.ts";

const maxBytes = 500_000_000;
const vector = z.tuple([z.number(), z.number(), z.number()]);
const runSchema = z.object({
  group: z.enum(groups),
  family: z.string(),
  grade: z.enum(grades),
  seed: z.number(),
  checkpoints: z
    .array(
      z.object({
        name: z.string(),
        kind: z.enum(["goal", "rule"]),
        dimension: z.enum(dimensions),
        weight: z.number().positive(),
        passed: z.boolean(),
        found: z.string().optional(),
      }),
    )
    .min(1),
  fault: z.object({ of: z.enum(["model", "server"]), message: z.string() }).optional(),
  transcript: z.array(z.object({ from: z.enum(speakers), text: z.string() })),
  pieces: z
    .array(
      z.object({ shape: z.string(), color: z.string().regex(/^#[\da-f]{6}$/), min: vector, max: vector }),
    )
    .optional(),
  turnMs: z.array(z.number()),
  outputTokens: z.number(),
});
const reportSchema = z.object({
  suiteVersion: z.number(),
  model: z.string(),
  date: z.string(),
  temperature: z.number().optional(),
  reasoning: z.enum(["off", "low", "high"]).optional(),
  runs: z.array(runSchema).min(1),
});

/** Throws `bad-request` for a file that is no report, and for reports of different versions of the suite. */
export async function readGameReports(paths: readonly string[]): Promise<GameReport[]> {
  const read = <T>(schema: z.ZodType<T>) =>
    Promise.all(paths.map((path) => readJson(path, "report", schema, maxBytes)));
  // Another version may have another format too, and that must not hide the reason.
  checkVersions(await read(reportSchema.pick({ suiteVersion: true, model: true })));
  return (await read(reportSchema)).map((report) => ({ ...report, summary: summarizeGame(report.runs) }));
}

function checkVersions(reports: readonly Pick<GameReport, "model" | "suiteVersion">[]): void {
  if (new Set(reports.map(({ suiteVersion }) => suiteVersion)).size <= 1) return;
  const versions = reports
    .map(({ model, suiteVersion }) => `${model} ran version ${suiteVersion}`)
    .join(", ");
  throw new CoreAIError(
    "bad-request",
    `Scores of different versions of the suite do not compare: ${versions}. Run the older ones again.`,
  );
}

/** The best first, each scored only on the scenarios that all of them have. Seeds and repeats may differ. */
export function rankReports(reports: readonly GameReport[]): GameReport[] {
  checkVersions(reports);
  const played = reports.map(({ runs }) => new Set(runs.map(nameOf)));
  return reports
    .map((report) => {
      const runs = report.runs.filter((run) => played.every((names) => names.has(nameOf(run))));
      if (runs.length === 0)
        throw new CoreAIError(
          "bad-request",
          "These reports have no scenario in common. Run them with the same groups and grades.",
        );
      return { ...report, runs, summary: summarizeGame(runs) };
    })
    .sort((a, b) => b.summary.score - a.summary.score);
}
