import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CoreAIError } from "@coreai/core";
import type { ListFileEntry } from "@huggingface/hub";
import { lock } from "proper-lockfile";
import { markComplete, readCached } from "./cache.ts";
import { convertRepository } from "./convert/repository.ts";
import { download, Refused, type Transfer } from "./download.ts";
import { checkGguf } from "./gguf-file.ts";
import { openRepository, type Repository } from "./hub.ts";
import type { HubSource, RemoteSource } from "./source.ts";

/** Fills a cache folder. Two processes that want one model fetch it once. */
export async function fetchModel(source: RemoteSource, folder: string, transfer: Transfer): Promise<void> {
  // Asking the hub first leaves no folder behind for a name that it refuses.
  const fill =
    source.kind === "hub"
      ? await planFromHub(source, folder, transfer)
      : planFromUrl(source, folder, transfer);
  await mkdir(folder, { recursive: true });
  const release = await lockFolder(folder, source.name, transfer);
  try {
    if (await readCached(folder)) return;
    await rm(join(folder, "model.json"), { force: true });
    const files = await fill();
    for (const file of files) {
      await checkGguf(join(folder, file), source.name).catch(async (error: unknown) => {
        await rm(join(folder, file));
        throw error;
      });
    }
    await markComplete(folder, source.name, files);
  } finally {
    await release().catch(() => {});
  }
}

type Fill = () => Promise<string[]>;

function planFromUrl({ url, name }: { url: URL; name: string }, folder: string, transfer: Transfer): Fill {
  return async () => {
    await download({ url, name, path: join(folder, "model.gguf") }, transfer);
    return ["model.gguf"];
  };
}

/** The repository's own GGUF, or that of its makers' `-GGUF` repository, or one that we write. */
async function planFromHub({ repo, pick }: HubSource, folder: string, transfer: Transfer): Promise<Fill> {
  const downloadAll = (from: Repository, files: ListFileEntry[]) => async () => {
    const names = [];
    for (const file of files) names.push(await from.download(file, folder));
    return names;
  };

  const repository = await openRepository(repo, transfer);
  const own = chooseGguf(repository, pick);
  if (own.length > 0) return downloadAll(repository, own);
  const others = ggufsOf(repository).map(({ path }) => path);
  if (others.length > 0) {
    throw new CoreAIError("model", `${repo} has no ${pick}. It has: ${others.slice(0, 12).join(", ")}.`);
  }

  const convert = () => convertRepository(repository, folder, pick, transfer);
  const orConvert = (error: unknown) => {
    if (error instanceof Refused) return undefined;
    throw error;
  };
  const sibling = await openRepository(`${repo}-GGUF`, transfer).catch(orConvert);
  const theirs = sibling ? chooseGguf(sibling, pick) : [];
  if (!sibling || theirs.length === 0) return convert;
  return async () => (await downloadAll(sibling, theirs)().catch(orConvert)) ?? convert();
}

const preferred = ["Q4_K_M", "Q4_0", "Q5_K_M", "Q8_0"];
const partNumber = /-\d{5}(?=-of-\d{5}\.gguf$)/i;

function ggufsOf({ files }: Repository): ListFileEntry[] {
  return files.filter(({ path }) => /\.gguf$/i.test(path) && !/mmproj|imatrix/i.test(path));
}

/** One model's files: several if it is split into parts. */
function chooseGguf(repository: Repository, pick: string | undefined): ListFileEntry[] {
  const files = ggufsOf(repository).sort(
    (a, b) => a.path.length - b.path.length || (a.path < b.path ? -1 : 1),
  );
  const find = (wanted: string) =>
    files.find(({ path }) => path === wanted || path.toUpperCase().split(/[-./]/).includes(wanted));
  const chosen = pick ? find(pick) : (preferred.map(find).find(Boolean) ?? files[0]);
  return files.filter(({ path }) => path.replace(partNumber, "") === chosen?.path.replace(partNumber, ""));
}

async function lockFolder(folder: string, name: string, transfer: Transfer): Promise<() => Promise<void>> {
  for (let waited = false; ; waited = true) {
    try {
      // A lost lock costs at worst a second download: every file is checked before it is used.
      return await lock(folder, { stale: 5000, onCompromised: () => {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (!waited)
        transfer.onProgress?.({ stage: "notice", message: `Waiting for another download of ${name}.` });
      await sleep(250, undefined, { signal: transfer.signal });
    }
  }
}
