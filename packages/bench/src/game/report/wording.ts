import { median } from "../../quantile.ts";
import type { Checked, Run } from "../play.ts";
import type { GameReport } from "../run-game.ts";
import { type Estimate, type Fitness, scoreOf, verdictOf } from "../score.ts";
import { nameOf } from "../suite.ts";

// What the Markdown and the HTML both say.

export const caveat = "Scores of other suites, and of other versions of this one, are not comparable.";

export const capitalized = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

export const rangeOf = ({ interval }: Estimate): string =>
  interval ? interval.map((end) => end.toFixed(0)).join(" to ") : "";

export function estimateOf(estimate: Estimate | undefined): string {
  return estimate ? `${estimate.score.toFixed(0)}${estimate.interval ? ` (${rangeOf(estimate)})` : ""}` : "-";
}

export const gateOf = ({ below }: Fitness): string =>
  below.length > 0 ? `too weak in ${below.join(", ")}` : "";

export function settingsOf({ runs, temperature, reasoning = "off", date }: GameReport): string {
  const all = (key: "grade" | "seed") => [...new Set(runs.map((run) => run[key]))].join(", ");
  const scenarios = new Set(runs.map(nameOf)).size;
  return `${scenarios} scenarios (${all("grade")}) at seeds ${all("seed")}; temperature ${temperature ?? "left to the backend"}; reasoning ${reasoning}; ${date.slice(0, 10)}.`;
}

export function warningOf({ summary: { serverFaults } }: GameReport): string {
  return serverFaults > 0
    ? `The server spoilt ${serverFaults} of its runs. They count as 0, so this score is only a lower bound.`
    : "";
}

export function turnOf({ runs }: GameReport): string {
  const ms = median(runs.flatMap(({ turnMs }) => turnMs));
  return ms === undefined ? "-" : `${(ms / 1000).toFixed(1)} s`;
}

export function outcomeOf(run: Run): string {
  return run.fault?.of === "server" ? "server fault" : `${verdictOf(run)} ${scoreOf(run).toFixed(0)}`;
}

/** Why a run lost points. */
export function failuresOf({ fault, checkpoints }: Run): string[] {
  const inWords = ({ kind, name, found }: Checked) =>
    `${kind === "goal" ? "Missed" : "Broken"}: ${name}${found ? ` (${found})` : ""}`;
  const failed = fault?.of === "server" ? [] : checkpoints.filter(({ passed }) => !passed);
  return [...(fault ? [`Fault of the ${fault.of}: ${fault.message}`] : []), ...failed.map(inWords)];
}
