import { CoreAIError, messageOf } from "@coreai/tools";
import pg from "pg";
import type { Database } from "./database.ts";
import { createLocks } from "./postgres-locks.ts";
import { postgresStore } from "./postgres-store.ts";

const tables = `
  CREATE TABLE IF NOT EXISTS coreai_worlds (world text PRIMARY KEY, epoch bigint NOT NULL, address text NOT NULL);
  CREATE TABLE IF NOT EXISTS coreai_entries (
    world text, part text, key text COLLATE "C", value text NOT NULL, PRIMARY KEY (world, part, key))`;

const takeOver = `
  INSERT INTO coreai_worlds AS old VALUES ($1, 1, $2)
  ON CONFLICT (world) DO UPDATE SET epoch = old.epoch + 1, address = $2 RETURNING epoch`;

function storageError(cause: unknown): CoreAIError {
  if (cause instanceof CoreAIError) return cause;
  const why = messageOf(cause) || (cause as { code?: string }).code;
  return new CoreAIError("storage", `PostgreSQL failed: ${why}.`, { cause });
}

export async function openPostgres(connectionString: string): Promise<Database> {
  const config = { connectionString, connectionTimeoutMillis: 10_000, query_timeout: 30_000 };
  // A replica that freezes within a transaction must not hold a player's budget for ever.
  const pool = new pg.Pool({ ...config, idle_in_transaction_session_timeout: 15_000 });
  // The query that was using a broken connection reports it, and the pool then makes another.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const locks = createLocks(config);

  const transact: Database["transact"] = async (lock, work) => {
    const client = await pool.connect();
    let broken = false;
    try {
      await client.query("BEGIN");
      await client.query("SELECT pg_advisory_xact_lock(hashtextextended($1, 1))", [lock]);
      const result = await work(async (sql, values) => (await client.query(sql, values)).rows);
      await client.query("COMMIT");
      return result;
    } catch (error) {
      broken = !(await client.query("ROLLBACK").catch(() => {}));
      throw error;
    } finally {
      client.release(broken);
    }
  };

  const claim: Database["claim"] = async (world, address, onLost) => {
    const release = await locks.take(world, onLost);
    if (!release) {
      const { rows } = await pool.query("SELECT address FROM coreai_worlds WHERE world = $1", [world]);
      return { owner: rows[0]?.address ?? address };
    }
    try {
      const { epoch } = (await pool.query(takeOver, [world, address])).rows[0];
      const storeOf = (part: string) => postgresStore(pool, { world, epoch, part }, onLost);
      return { store: storeOf("state"), slots: storeOf("slots"), release };
    } catch (error) {
      await release();
      throw error;
    }
  };

  const reported = <T>(work: Promise<T>) => work.catch((cause) => Promise.reject(storageError(cause)));
  const database: Database = {
    claim: (...given) => reported(claim(...given)),
    transact: (lock, work) => reported(transact(lock, work)),
    check: async () => void (await reported(pool.query("SELECT 1"))),
    close: async () => void (await Promise.all([locks.close(), pool.end()])),
  };
  try {
    await database.transact("tables", (query) => query(tables));
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
