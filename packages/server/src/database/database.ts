import type { Store } from "@coreai/core";
import { badRequest } from "../faults.ts";

/** The sole right to a world's state. */
export interface Claim {
  store: Store;
  slots: Store;
  release(): Promise<void>;
}

/** Takes SQL that both SQLite and PostgreSQL read, with `$1` for the first value. */
export type Query = (sql: string, values?: (string | number | null)[]) => Promise<Record<string, unknown>[]>;

export interface Database {
  /**
   * Takes a world for the replica at `address`, or gives the address of its owner. After `onLost`, the
   * claim's stores refuse every write.
   */
  claim(world: string, address: string, onLost: () => void): Promise<Claim | { owner: string }>;
  /** A transaction. No other with the same `lock` runs beside it, on any replica. */
  transact<T>(lock: string, work: (query: Query) => Promise<T>): Promise<T>;
  /** Rejects if the database cannot be used now. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** `location` is a `postgres://` URL, a folder for SQLite, or `:memory:`. */
export async function openDatabase(location: string): Promise<Database> {
  if (/^postgres(ql)?:\/\//i.test(location)) return (await import("./postgres.ts")).openPostgres(location);
  if (/^\w{2,}:\/\/|^\s*$/.test(location))
    throw badRequest('"database" must be a folder, ":memory:" or a postgres:// URL.');
  return (await import("./sqlite.ts")).openSqlite(location);
}
