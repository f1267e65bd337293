import { CoreAIError } from "@coreai/tools";
import type { Conversation } from "./conversation.ts";
import type { Turn } from "./turn.ts";

const maxWaitingInConversation = 8;
const maxWaitingInAll = 256;
const maxChain = 4;

/** Keeps count of the turns under way, and refuses those that would only pile up. */
export interface Admission {
  readonly turns: ReadonlySet<Turn>;
  turnsOf(conversation: Conversation): readonly Turn[];
  /** Throws `busy` when the queues are full, and `bad-request` for a chain of agents that cannot end. */
  enter(turn: Turn): void;
  leave(turn: Turn): void;
}

export function createAdmission(concurrency: number): Admission {
  const turns = new Set<Turn>();
  const byConversation = new Map<Conversation, Turn[]>();
  const turnsOf = (conversation: Conversation) => byConversation.get(conversation) ?? [];
  /** Unrecorded turns do not wait for the conversation, so they are in no queue. */
  const queueOf = (turn: Turn) =>
    turn.records ? turnsOf(turn.conversation).filter((other) => other.records) : [];
  const isAmbient = (turn: Turn) => turn.priority === "ambient" && !turn.signal.aborted;

  /** A turn waits for those before it in its conversation, and for those that its tools have started. */
  function waitsFor(turn: Turn, target: Turn, seen: Set<Turn>): boolean {
    if (turn === target) return true;
    if (seen.has(turn)) return false;
    seen.add(turn);
    const queue = queueOf(turn);
    const ahead = queue.includes(turn) ? queue.slice(0, queue.indexOf(turn)) : queue;
    const started = [...turns].filter((other) => other.parent === turn);
    return [...ahead, ...started].some((other) => waitsFor(other, target, seen));
  }

  return {
    turns,
    turnsOf,
    enter(turn) {
      checkChain(turn);
      if (turn.parent && waitsFor(turn, turn.parent, new Set())) {
        throw new CoreAIError(
          "bad-request",
          `Another turn already waits for "${turn.parent.scope.agent}", so asking "${turn.scope.agent}" would close a cycle.`,
        );
      }
      const queue = queueOf(turn);
      const displaced = turn.priority === "player" ? queue.filter(isAmbient) : [];
      if (queue.length - displaced.length > maxWaitingInConversation) {
        throw busy(`${maxWaitingInConversation} turns already wait in this conversation`);
      }
      const slots = turn.agent.route[0]?.opened?.capacity ?? concurrency;
      if (turns.size - displaced.length >= maxWaitingInAll + slots) {
        const bark = turn.priority === "player" ? [...turns].findLast(isAmbient) : undefined;
        if (!bark) throw busy(`${maxWaitingInAll} turns already wait for a model`);
        displaced.push(bark);
      }
      turn.host.allowance.takeTurn(turn.scope.player, turn.priority === "player" && !turn.parent);

      for (const other of displaced)
        other.abort(new CoreAIError("preempted", "A player's turn took its place."));
      turns.add(turn);
      byConversation.set(turn.conversation, [...turnsOf(turn.conversation), turn]);
    },
    leave(turn) {
      turns.delete(turn);
      const rest = turnsOf(turn.conversation).filter((other) => other !== turn);
      if (rest.length > 0) byConversation.set(turn.conversation, rest);
      else byConversation.delete(turn.conversation);
    },
  };
}

const busy = (why: string) => new CoreAIError("busy", `${why}. Try again when one has finished.`);

function checkChain({ chain }: Turn): void {
  const path = chain.join(" → ");
  if (new Set(chain).size < chain.length) {
    throw new CoreAIError("bad-request", `These agents would wait for each other in a cycle: ${path}.`);
  }
  if (chain.length - 1 > maxChain) {
    throw new CoreAIError(
      "bad-request",
      `Agents may ask each other to a depth of ${maxChain}, not: ${path}.`,
    );
  }
}
