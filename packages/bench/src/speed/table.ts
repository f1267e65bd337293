import { markdownTable } from "../markdown-table.ts";
import { median, quantile } from "../quantile.ts";
import type { SpeedSample } from "./run-speed.ts";

type Group = readonly SpeedSample[];

/** The samples by row and then by contender, with the contenders in one order throughout. */
export function grouped(samples: Group): [row: string, groups: [contender: string, Group][]][] {
  const contenders = [...new Set(samples.map((sample) => sample.contender))];
  return Array.from(
    Map.groupBy(samples, (sample) => sample.row),
    ([row, group]) => [
      row,
      contenders.flatMap((name) => {
        const own = group.filter((sample) => sample.contender === name);
        return own.length > 0 ? [[name, own] as [string, Group]] : [];
      }),
    ],
  );
}

const seconds = (ms: number | undefined) => (ms === undefined ? "-" : (ms / 1000).toFixed(2));
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

const time = (key: "actionMs" | "firstWordMs" | "turnMs") => (group: Group) => {
  const values = group.map((sample) => sample[key]);
  return median(values) === undefined
    ? "-"
    : `${seconds(median(values))} / ${seconds(quantile(values, 0.95))}`;
};
const mean = (key: "tokens" | "typingTokens" | "idleTokens") => (group: Group) =>
  (sum(group.map((sample) => sample[key])) / group.length).toFixed(0);
const most = (key: "blockedMs" | "lateMs") => (group: Group) =>
  Math.max(...group.map((sample) => sample[key])).toFixed(0);

const columns: Record<string, (group: Group) => string | number> = {
  "Action, s": time("actionMs"),
  Acted: (group) => group.filter((sample) => sample.actionMs !== undefined).length,
  "First word, s": time("firstWordMs"),
  "Turn, s": time("turnMs"),
  Tokens: mean("tokens"),
  "While typing": mean("typingTokens"),
  "While idle": mean("idleTokens"),
  "Peak, GB": (group) =>
    (Math.max(...group.map((sample) => sample.peakBytes ?? 0)) / 1e9 || undefined)?.toFixed(1) ?? "-",
  Right: (group) => `${group.filter((sample) => sample.right).length}/${group.length}`,
  "Wrong writes": (group) => sum(group.map((sample) => sample.wrongWrites)),
  "Blocked, ms": most("blockedMs"),
  "Late, ms": most("lateMs"),
};

/** A Markdown table. Times are the median and the 95th percentile, and tokens are the mean for a turn. */
export function speedTable(samples: Group): string {
  const head = ["Workload", "Contender", ...Object.keys(columns)];
  const rows = grouped(samples).flatMap(([row, groups]) =>
    groups.map(([contender, group], index) => [
      index === 0 ? row : "",
      contender,
      ...Object.values(columns).map((cell) => cell(group)),
    ]),
  );
  return markdownTable([head, ...rows]);
}
