import { join } from "node:path";
import { type RecallResult, readDialogues, scoreRecall } from "@coreai/bench";
import type { Embedder } from "@coreai/core";
import { cacheFolder } from "@coreai/models";

interface Options {
  embedder?: string | true;
  url?: string;
  key?: string;
  limit: number;
  json?: boolean;
}

const categories = ["other", "several lines", "dates", "inference", "one line"];

export async function benchMemory(file: string, options: Options): Promise<void> {
  const dialogues = await readDialogues(file);
  const results = await scoreRecall(dialogues, {
    embedder: await createEmbedder(options),
    limit: options.limit,
  });
  if (options.json) return console.log(JSON.stringify(results));

  const score = (some: RecallResult[]) =>
    `${((100 * some.reduce((sum, { found }) => sum + found, 0)) / some.length).toFixed(1)}% over ${some.length} questions`;
  const groups = Object.entries(Object.groupBy(results, ({ category }) => category));
  const rows = [
    [`Evidence in the top ${options.limit}`, score(results)],
    ...groups.map(([category, some = []]) => [
      `  ${categories[Number(category)] ?? `category ${category}`}`,
      score(some),
    ]),
    [
      "Median recall",
      `${results
        .map(({ ms }) => ms)
        .sort((a, b) => a - b)
        [results.length >> 1]?.toFixed(2)} ms`,
    ],
  ];
  for (const [name = "", value] of rows) console.log(`${name.padEnd(26)}${value}`);
}

async function createEmbedder({ embedder, url, key }: Options): Promise<Embedder | undefined> {
  const model = embedder === true ? undefined : embedder;
  if (url !== undefined) {
    if (!model) throw new Error("With --url, name the server's model in --embedder.");
    const { openAIEmbedder } = await import("@coreai/backend-openai");
    return openAIEmbedder({ baseURL: url, model, apiKey: key ?? (process.env.COREAI_API_KEY || undefined) });
  }
  if (!embedder) return undefined;
  const { localEmbedder } = await import("@coreai/memory/local");
  return localEmbedder({ model, cache: join(cacheFolder(), "embedders") });
}
