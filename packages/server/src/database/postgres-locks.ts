import { createLock } from "@coreai/tools";
import pg from "pg";

export interface Locks {
  /** Resolves with the function that frees it, or with nothing if another replica has it. */
  take(name: string, onLost: () => void): Promise<(() => Promise<void>) | undefined>;
  close(): Promise<void>;
}

const heartbeatMs = 3000;
/** PostgreSQL ends a session that is silent for this long, so a frozen replica loses its locks as a dead one does. */
const silenceMs = 15_000;

/** Advisory locks, all on one connection, which they die with. */
export function createLocks(config: pg.ClientConfig): Locks {
  const held = new Map<string, () => void>();
  const turn = createLock();
  let client: pg.Client | undefined;

  function lose(broken: pg.Client | undefined) {
    if (!broken || client !== broken) return;
    client = undefined;
    broken.end().catch(() => {});
    const losers = [...held.values()];
    held.clear();
    for (const onLost of losers) onLost();
  }

  async function use<T>(work: (client: pg.Client) => Promise<T>): Promise<T> {
    const release = await turn();
    try {
      if (!client) {
        const opened = new pg.Client({ ...config, query_timeout: silenceMs });
        client = opened.on("error", () => lose(opened));
        await opened.connect();
        await opened.query(`SET idle_session_timeout = ${silenceMs}`);
      }
      return await work(client);
    } catch (error) {
      lose(client);
      throw error;
    } finally {
      release();
    }
  }

  const heartbeat = setInterval(
    () => client && use((open) => open.query("SELECT 1")).catch(() => {}),
    heartbeatMs,
  );

  return {
    take: (name, onLost) =>
      use(async (open) => {
        const { rows } = await open.query("SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS won", [
          name,
        ]);
        if (!rows[0].won) return undefined;
        held.set(name, onLost);
        return async () => {
          if (client !== open || !held.delete(name)) return;
          // If this fails, the connection is closed, which frees it too.
          await use((now) => now.query("SELECT pg_advisory_unlock(hashtextextended($1, 0))", [name])).catch(
            () => {},
          );
        };
      }),
    async close() {
      clearInterval(heartbeat);
      (await turn())();
      const open = client;
      client = undefined;
      await open?.end();
    },
  };
}
