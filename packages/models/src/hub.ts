import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { CoreAIError } from "@coreai/core";
import { HubApiError, type ListFileEntry, listFiles } from "@huggingface/hub";
import { download, Refused, reasonOf, type Transfer } from "./download.ts";

/** One repository of the hub, reached with the standard `HF_*` settings. */
export interface Repository {
  name: string;
  files: readonly ListFileEntry[];
  /** Saves a file under its base name, and returns that name. */
  download(file: ListFileEntry, folder: string): Promise<string>;
}

const listTimeoutMs = 30_000;

/** Throws `Refused` for a repository that does not exist or is not ours to read. */
export async function openRepository(name: string, transfer: Transfer): Promise<Repository> {
  const hubUrl = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const token = await readToken();
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const signal = AbortSignal.any([
    AbortSignal.timeout(listTimeoutMs),
    ...(transfer.signal ? [transfer.signal] : []),
  ]);
  const authorisedFetch: typeof fetch = (url, init) =>
    fetch(url, { ...init, signal, headers: String(url).startsWith(`${hubUrl}/`) ? headers : {} });

  const files: ListFileEntry[] = [];
  try {
    const repo = { type: "model", name } as const;
    for await (const entry of listFiles({ repo, hubUrl, recursive: true, fetch: authorisedFetch })) {
      if (entry.type === "file") files.push(entry);
    }
  } catch (cause) {
    transfer.signal?.throwIfAborted();
    if (cause instanceof HubApiError && [401, 403, 404, 451].includes(cause.statusCode)) {
      const advice = "Check the name, or set HF_TOKEN for a gated model.";
      throw new Refused("model", `The hub refused ${name} (HTTP ${cause.statusCode}). ${advice}`, { cause });
    }
    const advice = "Check the network, or give the path of a .gguf file.";
    throw new CoreAIError(
      "model",
      `The hub could not be reached for ${name} (${reasonOf(cause)}). ${advice}`,
      { cause },
    );
  }

  return {
    name,
    files,
    async download({ path, size, lfs }, folder) {
      const file = basename(path).replace(/[^\w.+-]/g, "_");
      const url = `${hubUrl}/${name}/resolve/main/${path.split("/").map(encodeURIComponent).join("/")}`;
      await download(
        { url, headers, path: join(folder, file), name: file, size, sha256: lfs?.oid },
        transfer,
      );
      return file;
    },
  };
}

async function readToken(): Promise<string> {
  const { HF_TOKEN, HF_TOKEN_PATH, HF_HOME, XDG_CACHE_HOME } = process.env;
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "huggingface");
  return (HF_TOKEN || (await readFile(HF_TOKEN_PATH || join(home, "token"), "utf8").catch(() => ""))).trim();
}
