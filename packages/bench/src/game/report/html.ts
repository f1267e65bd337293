import type { Run } from "../play.ts";
import type { GameReport } from "../run-game.ts";
import { type Estimate, type Summary, verdictOf } from "../score.ts";
import { nameOf } from "../suite.ts";
import { pictureOf } from "./picture.ts";
import { palette, style } from "./style.ts";
import {
  capitalized,
  caveat,
  failuresOf,
  gateOf,
  outcomeOf,
  rangeOf,
  settingsOf,
  turnOf,
  warningOf,
} from "./wording.ts";

const text = (value: string) => value.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const colorOf = (place: number) => `style="--own:${palette[place % palette.length]}"`;
const each = <T>(items: readonly T[], render: (item: T, index: number) => string) =>
  items.map(render).join("");

function bar(
  { score, interval }: Estimate,
  place: number,
  model: string,
  label = score.toFixed(0),
  note = "",
): string {
  const whisker = interval
    ? `<i style="left:${interval[0].toFixed(1)}%;right:${(100 - interval[1]).toFixed(1)}%"></i>`
    : "";
  const track = `<div class="track"><b style="width:${score.toFixed(1)}%"></b>${whisker}</div>`;
  return `<div class="bar" ${colorOf(place)} title="${text(model)}">${track}${label}${note && `<small>${note}</small>`}</div>`;
}

function chart(
  title: string,
  reports: readonly GameReport[],
  part: (summary: Summary) => Partial<Record<string, Estimate | number>>,
): string {
  const rows = each(Object.keys(reports[0] ? part(reports[0].summary) : {}), (name) => {
    const bars = each(reports, ({ summary, model }, place) => {
      const value = part(summary)[name] ?? 0;
      return bar(typeof value === "number" ? { score: value } : value, place, model);
    });
    return `<div class="row">${capitalized(name)}<div>${bars}</div></div>`;
  });
  return `<h3>${title}</h3>${rows}`;
}

function modelCard(report: GameReport, place: number): string {
  const { summary, model } = report;
  const { pass, partial, fail } = summary.verdicts;
  return `<div class="card model" ${colorOf(place)}><h3>${text(model)}</h3>
<p><span class="score">${summary.score.toFixed(0)}</span> <span class="dim">of 100${summary.interval ? `, within ${rangeOf(summary)}` : ""}</span></p>
<p>${pass} pass · ${partial} partial · ${fail} fail · ${turnOf(report)} a turn</p>
<p class="warning">${warningOf(report)}</p><small>${text(settingsOf(report))}</small></div>`;
}

function roleCard(role: string, reports: readonly GameReport[]): string {
  const bars = each(reports, ({ summary, model }, place) => {
    const fitness = summary.roles[role] ?? { rating: 0, below: [] };
    return bar(
      { score: 10 * fitness.rating },
      place,
      model,
      fitness.rating.toFixed(1),
      capitalized(gateOf(fitness)) || "Passes the gates",
    );
  });
  return `<div class="card"><h3>${role}</h3>${bars}</div>`;
}

function castlesOf({ model, runs }: GameReport, place: number): string {
  return each(
    runs.filter(({ group }) => group === "castle"),
    (run) => {
      const count = run.pieces?.length ?? 0;
      const caption = `${run.grade}, seed ${run.seed} · ${count || "no"} piece${count === 1 ? "" : "s"} · ${outcomeOf(run)}`;
      return `<figure class="card model" ${colorOf(place)}><h3>${text(model)}</h3>${pictureOf(run.pieces ?? [])}<figcaption class="dim">${caption}</figcaption></figure>`;
    },
  );
}

function details(run: Run): string {
  const failures = failuresOf(run).map(text);
  const verdict = `<span class="verdict ${run.fault?.of === "server" ? "" : verdictOf(run)}">${outcomeOf(run)}</span>`;
  return `<details><summary>${verdict}<span>${text(nameOf(run))} <small>seed ${run.seed}</small></span><small>${failures[0] ?? ""}</small></summary>
<ul>${each(failures, (failure) => `<li>${failure}</li>`)}</ul>${run.pieces?.length && run.group !== "castle" ? pictureOf(run.pieces) : ""}
<dl>${each(run.transcript, (line) => `<dt>${line.from}</dt><dd class="from-${line.from}">${text(line.text)}</dd>`)}</dl></details>\n`;
}

/** One page that loads nothing and runs no script. The reports are as `rankReports` gives them. */
export function gameHtml(reports: readonly GameReport[]): string {
  const section = (title: string, cards: string, kind = "") =>
    cards && `<h2>${title}</h2><div class="cards ${kind}">${cards}</div>`;
  const charts = [
    chart("By group", reports, ({ groups }) => groups),
    `${chart("By dimension", reports, ({ dimensions }) => dimensions)}<br>${chart("By grade", reports, ({ grades }) => grades)}`,
  ];
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>CoreAI game suite</title><style>${style}</style></head><body>
<h1>CoreAI game suite</h1>
<p class="dim">Version ${reports[0]?.suiteVersion}. Intervals are of 95%, and take repeats that differ. ${caveat}</p>
${section(reports.length > 1 ? "Ranking" : "Score", each(reports, modelCard))}
${section(
  "Fitness for a role, from 0 to 10",
  each(Object.keys(reports[0]?.summary.roles ?? {}), (role) => roleCard(role, reports)),
)}
${section(
  "Where the points are",
  each(charts, (content) => `<div class="card">${content}</div>`),
)}
${section("Castles", each(reports, castlesOf), "castles")}
${each(reports, ({ model, runs }, place) => `<h2>Every run of ${text(model)}</h2><div class="card model runs" ${colorOf(place)}>${each(runs, details)}</div>`)}
</body></html>
`;
}
