import { parseValue } from "@coreai/streaming";
import type { Call, Execution, Scope, Tool, Verdict } from "@coreai/tools";
import { chains } from "./admission.ts";
import type { Host } from "./host.ts";
import { matchesPattern } from "./options.ts";

type Place = Pick<Execution, "tools" | "writes" | "scope" | "signal"> & { chain: readonly string[] };

/** The runtime's guards and limits, as the executor takes them. Turns and direct calls share it. */
export function executionOf(host: Host, { chain, ...place }: Place): Execution {
  const { approve, deny = [], guard } = host.options;

  async function screen(call: Call, { effect }: Tool, scope: Scope): Promise<Verdict> {
    const verdict = await guard?.({ type: "call", ...call }, scope);
    const final = typeof verdict === "object" ? { ...call, ...verdict } : call;
    const denied = deny.some((rule) =>
      typeof rule === "string" ? matchesPattern(call.name, rule) : rule(final, { ...scope, effect }),
    );
    return denied ? false : verdict;
  }

  return {
    ...place,
    limits: host.limits,
    parse: parseValue,
    approve,
    screen: guard || deny.length > 0 ? screen : undefined,
    onRun(run) {
      chains.set(run.signal, chain);
      host.runningTools.add(run);
      void run.ended.then(() => host.runningTools.delete(run));
    },
  };
}
