import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, rename, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import type { Token } from "node-llama-cpp";
import type { Lane } from "./lane.ts";

const capBytes = 1e9;
/** Computing fewer tokens than this costs about as much as reading a state. */
const worthTokens = 32;

/**
 * Keeps on disk the model's state after the fixed start of a prompt, so that a change of character
 * or a new launch does not compute it again. No word of a conversation is ever in it.
 */
export class StateCache {
  readonly #folder: string;
  readonly #setup: string;

  /** `setup` names all that a state depends on besides its tokens: model, build and context. */
  constructor(folder: string, setup: string) {
    this.#folder = folder;
    this.#setup = setup;
  }

  /**
   * Brings the lane to the last of `heads`, each of which starts with the one before it. Returns how
   * many tokens came from the disk.
   */
  async fill(lane: Lane, heads: readonly Token[][], signal: AbortSignal): Promise<number> {
    const tokens = heads.at(-1);
    if (!tokens || tokens.length < worthTokens || lane.holds(tokens) === tokens.length) return 0;
    const path = join(this.#folder, createHash("sha256").update(`${this.#setup} ${tokens}`).digest("hex"));
    if (await this.#load(lane, path, tokens)) return tokens.length;

    const restored = await this.fill(lane, heads.slice(0, -1), signal);
    await lane.fill(tokens, signal);
    // It is only a cache: on a full or read-only disk the state is computed again next time.
    await this.#save(lane, path).catch(() => {});
    return restored;
  }

  async #load(lane: Lane, path: string, tokens: readonly Token[]): Promise<boolean> {
    const { sequence } = lane;
    const now = new Date();
    if (
      !(await utimes(path, now, now).then(
        () => true,
        () => false,
      ))
    )
      return false;
    // Loading keeps the last occupant's checkpoints, and a later rewind to one gives wrong logits.
    await sequence.clearHistory();
    await sequence.loadStateFromFile(path, { acceptRisk: true }).catch(() => {});
    if (sequence.nextTokenIndex === tokens.length && lane.holds(tokens) === tokens.length) {
      await sequence.takeCheckpoint();
      return true;
    }
    await sequence.clearHistory();
    await rm(path, { force: true });
    return false;
  }

  async #save({ sequence }: Lane, path: string): Promise<void> {
    const part = `${path}.${randomUUID()}.part`;
    await mkdir(this.#folder, { recursive: true });
    try {
      await sequence.saveStateToFile(part);
      await rename(part, path);
    } finally {
      await rm(part, { force: true });
    }

    const paths = (await readdir(this.#folder)).map((name) => join(this.#folder, name));
    const files = await Promise.all(paths.map(async (each) => ({ path: each, ...(await stat(each)) })));
    let total = 0;
    for (const file of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      total += file.size;
      if (total > capBytes) await rm(file.path, { force: true });
    }
  }
}
