import { CoreAIError, type Store } from "@coreai/core";
import { messageOf, once } from "@coreai/tools";
import { type IDBPDatabase, openDB } from "idb";
import { pageSize, rangeOf, readersOf, rowsOf, storageError } from "./rows.ts";

const table = "entries";
const layoutVersion = 1;
/** After a reload, the old page may hold the lock a little longer. */
const lockWaitMs = 1000;

/** A store in the browser's IndexedDB, for one tab at a time. It is opened, and made, at its first use. */
export function indexedDbStore(name = "coreai"): Store {
  let closeOpened: (() => Promise<void>) | undefined;
  let opened = once(open);

  async function open(): Promise<IDBPDatabase> {
    const unlock = await lock(name);
    try {
      const database = await openDB(name, layoutVersion, {
        upgrade: (empty) => empty.createObjectStore(table),
        // Someone deletes the database. Later work then fails, and does not carry on in an empty one.
        blocking: () => database.close(),
      });
      closeOpened = () => {
        database.close();
        return unlock();
      };
      return database;
    } catch (error) {
      await unlock();
      if ((error as Error).name === "VersionError") throw new Error("a newer version of CoreAI wrote it.");
      throw error;
    }
  }

  async function use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    try {
      return await work(await opened());
    } catch (cause) {
      if (cause instanceof CoreAIError) throw cause;
      const full = (cause as Error).name === "QuotaExceededError";
      throw storageError(
        `The store "${name}" failed: ${full ? "the browser has no room left for it." : messageOf(cause)}`,
        cause,
      );
    }
  }

  return {
    get: (key) =>
      use(async (database) => {
        const text = await database.get(table, JSON.stringify(key));
        return text === undefined ? undefined : JSON.parse(text);
      }),
    ...readersOf((prefix, visit) =>
      use(async (database) => {
        const { store } = database.transaction(table);
        let [above, below] = rangeOf(prefix);
        while (true) {
          const range = IDBKeyRange.bound(above, below, true);
          const [keys, values] = await Promise.all([
            store.getAllKeys(range, pageSize),
            store.getAll(range, pageSize),
          ]);
          for (const [index, key] of keys.entries()) visit(key as string, values[index]);
          if (keys.length < pageSize) return;
          above = keys.at(-1) as string;
        }
      }),
    ),
    async write(changes) {
      const rows = rowsOf(changes);
      await use(async (database) => {
        const { store, done } = database.transaction(table, "readwrite");
        await Promise.all([
          done,
          ...rows.map(([key, value]) => (value === undefined ? store.delete(key) : store.put(value, key))),
        ]);
      });
    },
    async close() {
      const close = closeOpened;
      closeOpened = undefined;
      opened = once(open);
      await close?.();
    },
  };
}

/** Resolves with the function that frees the lock. The browser frees it when the tab goes. */
function lock(name: string): Promise<() => Promise<void>> {
  if (!globalThis.isSecureContext)
    throw storageError(
      "indexedDbStore needs a browser page on HTTPS or localhost, where a second tab can be kept out.",
    );
  const freed = Promise.withResolvers<void>();
  return new Promise((resolve, reject) => {
    const held = navigator.locks.request(
      `coreai ${name}`,
      { signal: AbortSignal.timeout(lockWaitMs) },
      () => {
        resolve(async () => {
          freed.resolve();
          await held;
        });
        return freed.promise;
      },
    );
    held.catch((cause: Error) =>
      reject(
        cause.name === "TimeoutError"
          ? storageError(`The store "${name}" is open in another tab. Close that one.`)
          : cause,
      ),
    );
  });
}
