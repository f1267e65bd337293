import { parseValue } from "@coreai/streaming";
import type { Call, Effect, Execution, Scope, Verdict } from "@coreai/tools";
import type { Host } from "./host.ts";
import { matchesPattern } from "./options.ts";
import { origins } from "./origins.ts";
import type { Turn } from "./turn.ts";

type Place = Pick<Execution, "tools" | "writes" | "scope" | "signal"> & { turn?: Turn };

export interface Guards extends Pick<Execution, "screen" | "approve"> {
  /** Whether `screen` may have anything to say of a tool. */
  screens(tool: string): boolean;
}

export function guardsOf(host: Host): Guards {
  const { approve, deny = [], guard } = host.options;

  async function screen(call: Call, effect: Effect, scope: Scope): Promise<Verdict> {
    const verdict = await guard?.({ type: "call", ...call }, scope);
    const final = typeof verdict === "object" ? { ...call, ...verdict } : call;
    const denied = deny.some((rule) =>
      typeof rule === "string" ? matchesPattern(call.name, rule) : rule(final, { ...scope, effect }),
    );
    return denied ? false : verdict;
  }

  return {
    approve,
    screen: guard || deny.length > 0 ? screen : undefined,
    screens: (tool) =>
      Boolean(guard) || deny.some((rule) => typeof rule !== "string" || matchesPattern(tool, rule)),
  };
}

/** The runtime's guards and limits, as the executor takes them. Turns and direct calls share it. */
export function executionOf(host: Host, { turn, ...place }: Place): Execution {
  return {
    ...place,
    ...guardsOf(host),
    limits: host.limits,
    parse: parseValue,
    onRun(run) {
      origins.set(run.signal, { turn, agent: place.scope.agent, call: run.call });
      host.runningTools.add(run);
      void run.ended.then(() => host.runningTools.delete(run));
    },
  };
}
