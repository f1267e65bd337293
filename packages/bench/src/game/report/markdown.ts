import { escapeMarkdown, markdownTable } from "../../markdown-table.ts";
import type { Run } from "../play.ts";
import type { GameReport } from "../run-game.ts";
import type { Summary } from "../score.ts";
import { nameOf } from "../suite.ts";
import {
  capitalized,
  caveat,
  estimateOf,
  failuresOf,
  gateOf,
  outcomeOf,
  settingsOf,
  turnOf,
  warningOf,
} from "./wording.ts";

/** The ranking and the scores, in Markdown. The reports are as `rankReports` gives them. */
export function gameTables(reports: readonly GameReport[]): string {
  const ranking = reports.map((report, index) => {
    const { pass, partial, fail } = report.summary.verdicts;
    return [index + 1, report.model, estimateOf(report.summary), pass, partial, fail, turnOf(report)];
  });
  function table<Value>(
    title: string,
    part: (summary: Summary) => Partial<Record<string, Value>>,
    show: (value: Value) => string,
  ): string {
    const names = Object.keys(reports[0] ? part(reports[0].summary) : {});
    const rows = names.map((name) => [
      capitalized(name),
      ...reports.map(({ summary }) => show(part(summary)[name] as Value)),
    ]);
    return rows.length > 0 ? markdownTable([[title, ...reports.map(({ model }) => model)], ...rows]) : "";
  }
  return [
    markdownTable([["Rank", "Model", "Score", "Pass", "Partial", "Fail", "Median turn"], ...ranking]),
    table(
      "Role, of 10",
      ({ roles }) => roles,
      (fitness) => [fitness.rating.toFixed(1), gateOf(fitness)].filter(Boolean).join(", "),
    ),
    table("Group", ({ groups }) => groups, estimateOf),
    table("Grade", ({ grades }) => grades, estimateOf),
    table(
      "Dimension",
      ({ dimensions }) => dimensions,
      (score) => score.toFixed(0),
    ),
    reports
      .map(
        (report) =>
          `- ${escapeMarkdown(`${report.model}: ${settingsOf(report)} ${warningOf(report)}`.trim())}\n`,
      )
      .join(""),
    `Suite version ${reports[0]?.suiteVersion}. Brackets hold 95% intervals, which take repeats that differ. ${caveat}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}

function section(run: Run): string {
  const text = run.transcript.map(({ from, text }) => `[${from}] ${text}`).join("\n");
  // Indented, no text can close its block.
  const block = text.replace(/\r\n?/g, "\n").replace(/^/gm, "    ");
  const failures = failuresOf(run).map((failure) => `- ${escapeMarkdown(failure)}\n`);
  return `### ${escapeMarkdown(nameOf(run))}, seed ${run.seed}: ${outcomeOf(run)}\n\n${failures.join("")}${failures.length > 0 ? "\n" : ""}Transcript:\n\n${block}\n`;
}

/** The tables, and then every run with its failed checkpoints and its transcript. */
export function gameMarkdown(reports: readonly GameReport[]): string {
  const details = reports.flatMap(({ model, runs }) => [
    `## ${escapeMarkdown(model)}\n`,
    ...runs.map(section),
  ]);
  return ["# CoreAI game suite\n", gameTables(reports), ...details].join("\n");
}
