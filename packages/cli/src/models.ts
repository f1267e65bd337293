import { cacheFolder, catalogue, findModel, listModels, removeModel, resolveModel } from "@coreai/models";
import { printable, size } from "./printable.ts";
import { withProgress } from "./progress.ts";
import { printTable } from "./table.ts";

export async function list(): Promise<void> {
  const rows = [["Name", "Source", "Size", "Cached", ""]];
  const others = new Map((await listModels()).map((model) => [model.path, model]));
  for (const { alias, source, gigabytes, note } of catalogue) {
    const cached = await findModel(source);
    if (cached) others.delete(cached.path);
    rows.push([alias, source, size(cached?.bytes ?? gigabytes * 1e9), cached ? "yes" : "no", note]);
  }
  for (const { name, bytes } of others.values()) rows.push(["", printable(name), size(bytes), "yes", ""]);

  printTable(rows);
  console.log(`\nThe cache is ${cacheFolder()}. Add to it with "coreai models pull <name>".`);
}

export async function pull(model: string | undefined): Promise<void> {
  const { path } = await withProgress((onProgress) => resolveModel(model, { onProgress }));
  console.log(path);
}

export async function remove(model: string): Promise<void> {
  if (!(await removeModel(model)))
    throw new Error(`${model} is not in the cache. "coreai models" lists what is.`);
  console.log(`Removed ${model}.`);
}
