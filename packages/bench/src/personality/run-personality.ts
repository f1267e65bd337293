import { fileURLToPath } from "node:url";
import { type Backend, CoreAIError, type OnProgress } from "@coreai/core";
import { toJsonl } from "@coreai/dialects";
import { median } from "../quantile.ts";
import { readJson } from "../read-json.ts";
import { definition, openInn } from "./inn.ts";
import { askAsFriendAndEnemy, timeFirstWords } from "./manner.ts";
import { playOut, writtenPlay } from "./play.ts";
import { type RatedLine, rateTones, toneLines } from "./tones.ts";

const allParts = ["tones", "play", "manner"];

export interface PersonalityOptions {
  /** It is disposed of at the end. */
  backend: Backend;
  /** Some of `tones`, `play` and `manner`. Defaults to all. */
  parts?: readonly string[];
  /** Files in the place of the built-in lines. */
  tones?: string;
  play?: string;
  onProgress?: OnProgress;
  onLine?(text: string): void;
}

export interface PersonalityReport {
  tones?: RatedLine[];
  play?: Awaited<ReturnType<typeof playOut>> & { jsonl: string };
  manner?: Awaited<ReturnType<typeof askAsFriendAndEnemy>> & {
    firstWordMs: { personality?: number; plain?: number };
  };
}

const dataFile = (name: string) =>
  fileURLToPath(import.meta.resolve(`@coreai/bench/personality/${name}.json`));

/** Measures a model with a personality. No model judges. */
export async function runPersonality(options: PersonalityOptions): Promise<PersonalityReport> {
  const { backend, parts = allParts, onProgress, onLine } = options;
  const stray = parts.find((part) => !allParts.includes(part));
  if (stray)
    throw new CoreAIError("bad-request", `There is no part "${stray}". Use: ${allParts.join(", ")}.`);
  const tones = await readJson(options.tones ?? dataFile("tones"), "file of tones", toneLines, 1e6);
  const play = await readJson(options.play ?? dataFile("play"), "play", writtenPlay, 1e6);
  const inn = await openInn(backend, onProgress);
  const report: PersonalityReport = {};
  try {
    if (parts.includes("manner")) {
      const answers = await askAsFriendAndEnemy(inn);
      const times = await timeFirstWords(inn);
      report.manner = {
        ...answers,
        firstWordMs: { personality: median(times.personality), plain: median(times.plain) },
      };
    }
    if (parts.includes("tones"))
      report.tones = await rateTones(inn, tones, ({ line, tone, inTheEnd }) =>
        onLine?.(`${tone === inTheEnd ? "✓" : "✗"} ${inTheEnd}: ${line}`),
      );
    if (parts.includes("play")) {
      const life = await playOut(inn, play, (line, reply) => onLine?.(`${line}\n    ${reply}`));
      report.play = { ...life, jsonl: toJsonl([{ definition, history: await inn.marta.history() }]) };
    }
    return report;
  } finally {
    await inn.ai.dispose();
  }
}
