import { CoreAIError, type RunningTool } from "@coreai/tools";
import { type Admission, createAdmission } from "./admission.ts";
import { type Allowance, createAllowance } from "./allowance.ts";
import type { Backend } from "./backend.ts";
import { Connection } from "./connection.ts";
import { Era } from "./era.ts";
import type { RuntimeEvent } from "./events.ts";
import type { Extension } from "./extension.ts";
import { Ledger } from "./ledger.ts";
import { type Limits, type Retry, resolveLimits, resolveRetry } from "./limits.ts";
import { matchesPattern, type RuntimeOptions } from "./options.ts";
import { createMemoryStore } from "./store.ts";

/** What all the agents of a runtime share. */
export interface Host {
  options: RuntimeOptions;
  limits: Limits;
  retry: Retry;
  ledger: Ledger;
  era: Era;
  /** Whether a later launch may go on from here: the game has a store of its own, or has saved. */
  resumes: boolean;
  /** Set while a `forget` is under way. New turns, saves and `dispose` wait for it. */
  forgetting?: Promise<void>;
  /** Each extension in use, and the wait for its `setup`. */
  extensions: Map<Extension, () => Promise<void>>;
  admission: Admission;
  allowance: Allowance;
  connections: ReadonlyMap<Backend, Connection>;
  listeners: Set<(event: RuntimeEvent) => void>;
  runningTools: Set<RunningTool>;
  /** Aborted by `dispose`. */
  life: AbortController;
  /** Stoppers of work that is not a turn, such as warming. */
  chores: Set<(reason: CoreAIError) => void>;
  /** An agent's backends in fallback order. With no agent, the default ones. */
  routeOf(agent?: string): readonly Connection[];
}

export function createHost(options: RuntimeOptions): Host {
  const limits = resolveLimits(options?.limits);
  const connections = new Map<Backend, Connection>();

  function connect(backends: RuntimeOptions["backend"], owner: string): Connection[] {
    const list = [backends].flat();
    if (list.length === 0 || list.some((backend) => typeof backend?.generate !== "function")) {
      throw new CoreAIError(
        "bad-request",
        `${owner} must be a backend, such as llamaCpp(), or a list of them.`,
      );
    }
    return list.map((backend) => {
      const connection = connections.get(backend) ?? new Connection(backend, limits.concurrency);
      connections.set(backend, connection);
      return connection;
    });
  }
  const fallback = connect(options?.backend, '"backend"');
  const specificity = (pattern: string) => (pattern.endsWith("*") ? pattern.length : Number.MAX_SAFE_INTEGER);
  const routes = Object.entries(options.routes ?? {})
    .sort(([a], [b]) => specificity(b) - specificity(a))
    .map(([pattern, backends]) => ({ pattern, route: connect(backends, `The route "${pattern}"`) }));

  const ledger = new Ledger(options.store ?? createMemoryStore());

  return {
    options,
    limits,
    retry: resolveRetry(options.retry),
    ledger,
    era: newEra({ ledger, connections }),
    resumes: Boolean(options.store),
    extensions: new Map(),
    admission: createAdmission(limits.concurrency),
    allowance: createAllowance(limits.perPlayer),
    connections,
    listeners: new Set(),
    runningTools: new Set(),
    life: new AbortController(),
    chores: new Set(),
    routeOf: (agent) =>
      routes.find(({ pattern }) => agent !== undefined && matchesPattern(agent, pattern))?.route ?? fallback,
  };
}

export function newEra({ ledger, connections }: Pick<Host, "ledger" | "connections">): Era {
  return new Era(ledger, (key, stale) =>
    Promise.all([...connections.keys()].map((backend) => backend.forget?.(key, { stale }))),
  );
}

export function stopWork(host: Host, reason: CoreAIError): void {
  for (const turn of [...host.admission.turns]) turn.abort(reason);
  for (const stop of host.chores) stop(reason);
}

/** A listener that throws must not break a turn, and must not go unnoticed. */
export function publish(host: Host, event: RuntimeEvent): void {
  for (const listener of host.listeners) {
    try {
      listener(event);
    } catch (error) {
      console.error("A CoreAI listener threw.", error);
    }
  }
}
