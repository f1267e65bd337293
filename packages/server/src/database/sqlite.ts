import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { sqliteStore } from "@coreai/store/sqlite";
import { createLock } from "@coreai/tools";
import type { Database } from "./database.ts";

/** Two files for each world, and one for the proxy's accounts. */
export function openSqlite(folder: string): Database {
  const pathOf = (file: string) => (folder === ":memory:" ? folder : join(folder, file));
  const lock = createLock();
  let accounts: DatabaseSync | undefined;

  function openAccounts() {
    if (folder !== ":memory:") mkdirSync(folder, { recursive: true });
    const database = new DatabaseSync(pathOf("usage.sqlite"), { timeout: 5000 });
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    return database;
  }

  return {
    async claim(world) {
      // A world's name comes from a request, so it is never part of a path.
      const stem = `world-${createHash("sha256").update(world).digest("hex").slice(0, 32)}`;
      const store = sqliteStore(pathOf(`${stem}.sqlite`));
      const slots = sqliteStore(pathOf(`${stem}.slots.sqlite`));
      // The first use takes the file's lock.
      await store.get(["version"]);
      return {
        store,
        slots,
        release: async () => void (await Promise.all([store.close?.(), slots.close?.()])),
      };
    },
    async transact(_, work) {
      const release = await lock();
      try {
        accounts ??= openAccounts();
        const database = accounts;
        database.exec("BEGIN IMMEDIATE");
        const result = await work(async (sql, values = []) =>
          database.prepare(sql).all(Object.fromEntries(values.map((value, at) => [`$${at + 1}`, value]))),
        );
        database.exec("COMMIT");
        return result;
      } finally {
        if (accounts?.isTransaction) accounts.exec("ROLLBACK");
        release();
      }
    },
    check: async () => {},
    async close() {
      (await lock())();
      accounts?.close();
      accounts = undefined;
    },
  };
}
