import { median } from "../quantile.ts";
import type { SpeedSample } from "./run-speed.ts";
import { grouped } from "./table.ts";

const colours = ["#d9480f", "#1971c2", "#74c0fc", "#868e96", "#ced4da"];
const [width, left, longest, pitch] = [760, 150, 500, 16];

const text = (x: number, y: number, content: string, style = "") =>
  `<text x="${x}" y="${y}" ${style}>${content.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</text>`;

/** An SVG of the median waits. Each group of bars has its own scale. */
export function speedChart(samples: readonly SpeedSample[], title: string): string {
  const shapes = [text(16, 28, title, 'font-size="16" font-weight="bold"')];
  let y = 36;
  for (const [row, groups] of grouped(samples)) {
    for (const [key, measure] of [
      ["actionMs", "the action"],
      ["firstWordMs", "the first word"],
    ] as const) {
      const waits = groups.map(([, group]) => median(group.map((sample) => sample[key])));
      const most = Math.max(...waits.map((ms) => ms ?? 0));
      if (most === 0) continue;
      y += 26;
      shapes.push(text(16, y, `${row}: to ${measure}`, 'font-weight="bold"'));
      for (const [index, [contender]] of groups.entries()) {
        const ms = waits[index];
        const length = Math.round(((ms ?? 0) / most) * longest);
        y += pitch;
        shapes.push(
          text(left - 8, y, contender, 'text-anchor="end"'),
          `<rect x="${left}" y="${y - 10}" width="${length}" height="12" fill="${colours[index % colours.length]}"/>`,
          text(left + length + 6, y, ms === undefined ? "never" : `${(ms / 1000).toFixed(2)} s`),
        );
      }
    }
  }
  const size = `width="${width}" height="${y + 16}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12">\n<title>Median waits</title>\n<rect ${size} fill="white"/>\n${shapes.join("\n")}\n</svg>\n`;
}
