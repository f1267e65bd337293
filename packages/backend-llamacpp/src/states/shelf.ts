import { randomUUID } from "node:crypto";
import { type FileHandle, mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { type Bytes, chunksOf } from "./state-file.ts";

export interface Budget {
  memoryBytes: number;
  diskBytes: number;
}

/** Reading one throws once it is closed. */
export interface OpenBytes extends Bytes {
  close(): Promise<void>;
}

interface Occupant {
  size: number;
  usedMs: number;
  remove(): Promise<void>;
}

type Chunks = AsyncIterable<Uint8Array>;

/** The folder may be a game's own, with other files in it. */
const ownName = /^[\da-f]{64}(-\d+|\.[\da-f]{16})?$|^([\da-f]{64}\.)?[\da-f-]{36}\.part$/;
/** A scratch file this old was left by a process that was killed. */
const abandonedMs = 60_000;

/** Room for bytes, within a budget. What it gives up to make room is computed again. */
export class Shelf {
  readonly #folder: string;
  readonly #budget: Budget;
  readonly #nameless = new Set<Occupant>();
  /** The files whose checksum held, by name and time of creation. */
  readonly #checked = new Set<string>();
  #inMemory = 0;

  constructor(folder: string, budget: Budget) {
    this.#folder = folder;
    this.#budget = budget;
  }

  get diskBytes(): number {
    return this.#budget.diskBytes;
  }

  /** llama.cpp reads and writes states only as files. If the folder cannot be made, using the path fails. */
  async scratchPath(): Promise<string> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 }).catch(() => {});
    return join(this.#folder, `${randomUUID()}.part`);
  }

  async withScratch<T>(work: (path: string) => Promise<T>): Promise<T> {
    const path = await this.scratchPath();
    try {
      return await work(path);
    } finally {
      await rm(path, { force: true });
    }
  }

  /** Writes a file that later launches can {@link find}. */
  async store(name: string, size: number, chunks: Chunks): Promise<void> {
    await this.#makeRoom(size + 4);
    await this.withScratch(async (path) => {
      let sum = 0;
      const file = await open(path, "wx", 0o600);
      try {
        await append(file, chunks, (chunk) => (sum = crc32(chunk, sum)));
        await append(file, [new Uint8Array(Uint32Array.of(sum).buffer)]);
      } finally {
        await file.close();
      }
      await rename(path, join(this.#folder, name));
    });
  }

  /** Throws for a file that is absent or damaged: llama.cpp would load the damage, or crash on it. */
  async find(name: string): Promise<OpenBytes> {
    const file = await open(join(this.#folder, name), "r+");
    try {
      const { size, ino, birthtimeMs } = await file.stat();
      const bytes = { ...fileBytes(file, size - 4), close: () => file.close() };
      const identity = `${name} ${size} ${ino} ${birthtimeMs}`;
      if (!this.#checked.has(identity)) {
        const stored = new Uint32Array(1);
        let sum = 0;
        for await (const chunk of chunksOf(bytes)) sum = crc32(chunk, sum);
        await bytes.read(new Uint8Array(stored.buffer), bytes.size);
        if (sum !== stored[0]) throw new Error("The state file is damaged.");
        this.#checked.add(identity);
      }
      await file.utimes(new Date(), new Date());
      return bytes;
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  /** Holds bytes in memory or, when that is full, in a file with no name, which ends with the process. */
  async hold(size: number, chunks: Chunks): Promise<OpenBytes> {
    if (this.#inMemory + size <= this.#budget.memoryBytes) return this.#holdInMemory(size, chunks);
    await this.#makeRoom(size);
    const file = await this.withScratch((path) => open(path, "wx+", 0o600));
    const close = async () => {
      this.#nameless.delete(occupant);
      await file.close();
    };
    const occupant: Occupant = { size, usedMs: Date.now(), remove: close };
    this.#nameless.add(occupant);
    try {
      await append(file, chunks);
    } catch (error) {
      await close();
      throw error;
    }
    return { ...fileBytes(file, size), close };
  }

  async #holdInMemory(size: number, chunks: Chunks): Promise<OpenBytes> {
    const held = new Uint8Array(size);
    const close = async () => {
      this.#inMemory -= held.length;
      // This frees it now, and not at some later collection.
      if (!held.buffer.detached) held.buffer.transfer(0);
    };
    this.#inMemory += size;
    try {
      let at = 0;
      for await (const chunk of chunks) {
        held.set(chunk, at);
        at += chunk.length;
      }
    } catch (error) {
      await close();
      throw error;
    }
    return { size, close, read: async (into, at) => into.set(held.subarray(at, at + into.length)) };
  }

  /** Lists the stored files, and removes the scratch files of a process that was killed, which may hold a conversation. */
  async survey(): Promise<(Occupant & { name: string })[]> {
    const files = [];
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const path = join(this.#folder, name);
      const remove = () => rm(path, { force: true });
      const stats = ownName.test(name) && (await stat(path).catch(() => undefined));
      if (!stats) continue;
      if (!name.endsWith(".part")) files.push({ name, size: stats.size, usedMs: stats.mtimeMs, remove });
      else if (Date.now() - stats.mtimeMs > abandonedMs) await remove().catch(() => {});
    }
    return files;
  }

  async #makeRoom(size: number): Promise<void> {
    if (size > this.#budget.diskBytes) throw new Error("The state is larger than the whole budget.");
    const occupants = [...this.#nameless, ...(await this.survey())];
    occupants.sort((a, b) => a.usedMs - b.usedMs);
    let excess = occupants.reduce((sum, each) => sum + each.size, size - this.#budget.diskBytes);
    while (excess > 0) {
      // Any of the older half. Always taking the oldest would drop each character of a round just before its turn.
      const [victim] = occupants.splice(Math.floor((Math.random() * occupants.length) / 2), 1) as [Occupant];
      await victim.remove();
      excess -= victim.size;
    }
  }
}

/** `writeFile` would cut each chunk into small writes, which takes twice as long. */
export async function append(
  file: FileHandle,
  chunks: Chunks | Uint8Array[],
  onChunk?: (chunk: Uint8Array) => void,
): Promise<void> {
  for await (const chunk of chunks) {
    onChunk?.(chunk);
    if ((await file.write(chunk)).bytesWritten < chunk.length) throw new Error("The disk is full.");
  }
}

export function fileBytes(file: FileHandle, size: number): Bytes {
  return {
    size,
    async read(into, position) {
      const { bytesRead } = await file.read(into, 0, into.length, position);
      if (bytesRead < into.length) throw new Error("The state file is cut short.");
    },
  };
}
