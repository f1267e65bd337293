import { CoreAIError, type Key, type Store } from "@coreai/core";
import type pg from "pg";

/** The lock on the world's row makes a takeover wait for this write, and the epoch refuses any after it. */
const write = `
  WITH owner AS (SELECT FROM coreai_worlds WHERE world = $1 AND epoch = $3 FOR SHARE),
  changes AS (SELECT * FROM unnest($4::text[], $5::text[]) AS given (key, value) WHERE EXISTS (SELECT FROM owner)),
  removed AS (
    DELETE FROM coreai_entries WHERE world = $1 AND part = $2
    AND key = ANY (ARRAY(SELECT key FROM changes WHERE value IS NULL))),
  put AS (
    INSERT INTO coreai_entries SELECT $1, $2, key, value FROM changes WHERE value IS NOT NULL
    ON CONFLICT (world, part, key) DO UPDATE SET value = excluded.value)
  SELECT FROM owner`;

/** One part of a world. Writes that arrive while one is on its way go out together, in one transaction. */
export function postgresStore(
  pool: pg.Pool,
  { world, part, epoch }: Record<"world" | "part" | "epoch", string>,
  onLost: () => void,
): Store {
  let next: { changes: Map<string, string | null>; sent: Promise<void> } | undefined;
  let written: Promise<unknown> = Promise.resolve();

  async function send(changes: Map<string, string | null>) {
    next = undefined;
    const { rowCount } = await pool.query(write, [
      world,
      part,
      epoch,
      [...changes.keys()],
      [...changes.values()],
    ]);
    if (rowCount === 1) return;
    onLost();
    throw new CoreAIError("storage", "Another replica has taken over this world.");
  }

  async function select(columns: string, test: string, key: string) {
    await written;
    const sql = `SELECT ${columns} FROM coreai_entries WHERE world = $1 AND part = $2 AND ${test}`;
    return (await pool.query<Record<"key" | "value", string>>(sql, [world, part, key])).rows;
  }
  // A longer key goes on with a quote, a comma or a bracket, all of which sort before "^".
  const under = (columns: string, prefix: Key) =>
    select(columns, "key > $3 AND key < $3 || '^'", JSON.stringify(prefix).slice(0, -1));

  return {
    async get(key) {
      const [row] = await select("value", "key = $3", JSON.stringify(key));
      return row && JSON.parse(row.value);
    },
    list: async (prefix) =>
      (await under("key, value", prefix)).map(({ key, value }) => [JSON.parse(key), JSON.parse(value)]),
    keys: async (prefix) => (await under("key", prefix)).map(({ key }) => JSON.parse(key)),
    async write(given) {
      const rows = given.map(([key, value]) => [JSON.stringify(key), JSON.stringify(value) ?? null] as const);
      if (!next) {
        const changes = new Map<string, string | null>();
        next = { changes, sent: written.then(() => send(changes)) };
        written = next.sent.catch(() => {});
      }
      for (const [key, value] of rows) next.changes.set(key, value);
      await next.sent;
    },
  };
}
