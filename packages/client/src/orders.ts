import type { RuntimeOptions } from "@coreai/core";
import { type Call, createLock, type Executed, execute, type Scope, type Tool } from "@coreai/tools";
import type { Link, LinkOptions } from "./link.ts";

type Order = Parameters<NonNullable<LinkOptions["onOrder"]>>[0];

interface Game extends Pick<RuntimeOptions, "approve"> {
  toolsOf(agent: string): readonly Tool[];
  afterRun(scope: Scope): Promise<void>;
}

const rememberedCalls = 1024;
/** The server keeps the time, and cuts long results. */
const limits = { toolMs: Number.POSITIVE_INFINITY, resultChars: 100_000 };

/** Runs what the server asks of the host, each call once. */
export function createOrders(link: Link, game: Game): { take(order: Order): void; abandon(): void } {
  const seen = new Set<string>();
  const running = new Map<string, AbortController>();

  async function answer({ id, outcome, line }: Executed, scope: Scope) {
    if (outcome.status === "unknown") return;
    // The effect has happened, so its outcome goes out even if a callback for the choices throws.
    await game.afterRun(scope).catch((error: unknown) => console.error("A CoreAI callback threw.", error));
    link.tell("answer", {
      call: id,
      ...(outcome.status === "ok" ? { value: outcome.value, line } : { error: outcome.message }),
    });
  }

  /** Through the executor, so that `choices` and `when` are read once more, just before the effect. */
  async function run(call: Call, scope: Scope, signal: AbortSignal) {
    const executed = await execute(call, {
      tools: new Map(game.toolsOf(scope.agent).map((tool) => [tool.name, tool])),
      writes: createLock(),
      parse: () => undefined,
      approve: (inner, context) => inner.id === call.id || (game.approve?.(inner, context) ?? false),
      onLate: (late) => void answer(late, scope),
      ...{ scope, signal, limits },
    });
    await answer(executed, scope);
  }

  async function decide(call: Call, scope: Scope, signal: AbortSignal) {
    let approved = false;
    try {
      approved = (await game.approve?.(call, { ...scope, signal })) === true;
    } catch (error) {
      console.error('"approve" threw, so the call is refused.', error);
    }
    link.tell("verdict", { call: call.id, approved });
  }

  return {
    take(order) {
      if (order.type === "abort") return running.get(order.call)?.abort();
      const { type, call, agent, player, conversation } = order;
      if (seen.size === seen.add(`${type} ${call.id}`).size) return;
      if (seen.size > rememberedCalls) seen.delete(seen.values().next().value as string);
      const controller = new AbortController();
      running.set(call.id, controller);
      void (type === "run" ? run : decide)(call, { agent, player, conversation }, controller.signal).then(
        () => running.get(call.id) === controller && running.delete(call.id),
      );
    },
    abandon() {
      for (const controller of running.values()) controller.abort();
    },
  };
}
