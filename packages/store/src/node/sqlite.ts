import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { CoreAIError, type Key, type Store } from "@coreai/core";
import { inSlices, messageOf } from "@coreai/tools";
import { pageSize, rangeOf, readersOf, rowsOf, storageError } from "../rows.ts";

/** "CoAI" */
const applicationId = 0x436f4149;
const layoutVersion = 1;

/** By SQLite's primary result code. */
const advice: Record<number, string> = {
  5: "Another game has it open. Close that one, or use another file.",
  10: "Check that the disk has room.",
  11: "Restore it from a copy, or move it away to start afresh.",
  13: "Free some room on the disk.",
  26: "Restore it from a copy, or move it away to start afresh.",
};

/** A store in one SQLite file, for Node and Electron. It is opened, and made, at its first use. */
export function sqliteStore(path: string): Store {
  if (typeof path !== "string" || !path.trim())
    throw new CoreAIError("bad-request", "sqliteStore needs the path of a file.");
  const file = path === ":memory:" ? path : resolve(path);
  let opened: Opened | undefined;

  async function use<T>(work: (opened: Opened) => T): Promise<Awaited<T>> {
    try {
      opened ??= open(file);
      return await work(opened);
    } catch (cause) {
      const code = ((cause as { errcode?: number }).errcode ?? 0) & 0xff;
      throw storageError(
        `The store ${file} failed: ${messageOf(cause)}. ${advice[code] ?? ""}`.trim(),
        cause,
      );
    }
  }

  return {
    get: (key) =>
      use(({ select }) => {
        const row = select.get(JSON.stringify(key));
        return row && JSON.parse(row.value as string);
      }),
    ...readersOf((prefix, visit) =>
      use((opened) => inSlices(rowsUnder(opened, prefix), ({ key, value }) => visit(key, value))),
    ),
    write: (changes) =>
      use(({ database, put, remove }) => {
        const rows = rowsOf(changes);
        database.exec("BEGIN");
        try {
          for (const [key, value] of rows) value === undefined ? remove.run(key) : put.run(key, value);
          database.exec("COMMIT");
        } finally {
          // After some failures, such as a full disk, SQLite has rolled back by itself.
          if (database.isTransaction) database.exec("ROLLBACK");
        }
      }),
    // Even with secure_delete, a page that was rearranged keeps pieces of its old rows.
    purge: () => use(({ database }) => database.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")),
    async close() {
      opened?.database.close();
      opened = undefined;
    },
  };
}

type Opened = ReturnType<typeof open>;

function open(file: string) {
  mkdirSync(dirname(file), { recursive: true });
  const database = new DatabaseSync(file);
  try {
    // The lock is held until `close`, and the system frees it after a kill.
    database.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    checkLayout(database);
    database.exec("COMMIT; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    return {
      database,
      select: database.prepare("SELECT value FROM entries WHERE key = ?"),
      page: database.prepare(
        `SELECT key, value FROM entries WHERE key > ? AND key < ? ORDER BY key LIMIT ${pageSize}`,
      ),
      put: database.prepare("INSERT OR REPLACE INTO entries VALUES (?, ?)"),
      remove: database.prepare("DELETE FROM entries WHERE key = ?"),
    };
  } catch (error) {
    database.close();
    throw error;
  }
}

function checkLayout(database: DatabaseSync): void {
  const pragma = (name: string) => Number(database.prepare(`PRAGMA ${name}`).get()?.[name]);
  if (pragma("application_id") === applicationId) {
    if (pragma("user_version") !== layoutVersion) throw new Error("a newer version of CoreAI wrote it");
  } else if (database.prepare("SELECT 1 FROM sqlite_schema").get()) {
    throw new Error("it is another program's database");
  } else {
    database.exec(`
      CREATE TABLE entries (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
      PRAGMA application_id = ${applicationId};
      PRAGMA user_version = ${layoutVersion};`);
  }
}

function* rowsUnder({ page }: Opened, prefix: Key): Generator<{ key: string; value: string }> {
  let [above, below] = rangeOf(prefix);
  for (let full = true; full; ) {
    const rows = page.all(above, below) as { key: string; value: string }[];
    yield* rows;
    above = rows.at(-1)?.key ?? below;
    full = rows.length === pageSize;
  }
}
