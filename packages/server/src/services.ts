import type { Identify } from "./callers.ts";
import type { Database } from "./database/database.ts";
import { busy, type Refusal } from "./faults.ts";
import type { Monitor } from "./monitor.ts";
import type { ServerLimits } from "./options.ts";
import type { CheckOrigin } from "./origins.ts";
import type { Shares } from "./shares.ts";
import type { Worlds } from "./world/worlds.ts";

/** What the socket, the HTTP routes and the proxy share. */
export interface Services {
  limits: ServerLimits;
  monitor: Monitor;
  database: Database;
  worlds: Worlds;
  shares: Shares;
  identify: Identify;
  checkOrigin: CheckOrigin;
  /** Turns and proxied requests, which a shutdown waits for. */
  working: Set<Promise<unknown>>;
  closing: boolean;
}

/** Marks a request that one replica passes to another, so that it is never passed on again. */
export const forwardedHeader = "coreai-forwarded";

/** Runs work that a shutdown waits for, or refuses it once that has begun. */
export function unlessClosing<T>(services: Services, work: () => Promise<T>): Promise<T> {
  if (services.closing) throw shuttingDown();
  const running = work().finally(() => services.working.delete(running));
  services.working.add(running);
  return running;
}

export const shuttingDown = (): Refusal => busy("The server is shutting down.");
