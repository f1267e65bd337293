import { addEvidence, evidenceIn } from "../beliefs/evidence.ts";
import type { Evidence } from "../beliefs/weigh.ts";
import { bad, type Mind } from "../mind.ts";

export interface Claim {
  /** As a sentence. */
  text: string;
  /** With these two, claims can agree and conflict. Without, only the same text agrees. */
  topic?: string;
  value?: string;
}

export interface WorldEvent extends Claim {
  /** Nobody perceives a `hidden` one, only those in `to` a `direct` one, and whoever is near too a `public` one, the default. */
  visibility?: "hidden" | "direct" | "public";
  to?: readonly string[];
  /** For the game's `near`. */
  place?: unknown;
  /** The player who did it. Then it is known only in talk with that player, and goes when they are forgotten. */
  player?: string;
}

export function evidenceOf(
  { text, topic = text, value = "true" }: Claim,
  source: string,
  at: number,
): Evidence {
  if (![text, topic, value].every((each) => typeof each === "string" && each.trim()))
    throw bad('A claim needs a "text", and its "topic" and "value" must be text too.');
  return { topic, value, text, source, at };
}

/** Returns those who perceived it. Each is a source of its own. */
export function perceive(
  mind: Mind,
  event: WorldEvent,
  near: ((event: WorldEvent) => Iterable<string>) | undefined,
): string[] {
  const { visibility = "public", to = [], player } = event;
  if (!["hidden", "direct", "public"].includes(visibility))
    throw bad('"visibility" must be hidden, direct or public.');
  if (!Array.isArray(to)) throw bad('"to" must be a list of agents\' ids.');
  if (visibility === "public" && !near && !event.to)
    throw bad('Say who sees it, with "to" or with the option "near".');
  const witnesses =
    visibility === "hidden"
      ? []
      : [...new Set([...to, ...((visibility === "public" && near?.(event)) || [])])];
  for (const agent of witnesses)
    addEvidence(mind, { agent, player }, evidenceOf(event, `agent:${agent}`, mind.now()));
  return witnesses;
}

export interface Gossip {
  from: string;
  to: string;
  /** Passes on what concerns this player too. It still comes up only in talk with that player. */
  player?: string;
  /** Defaults to 2. */
  limit?: number;
}

/** Passes on the latest evidence that is new to the listener. It keeps its first source, so a rumour that goes round gains nothing. */
export function gossip(mind: Mind, { from, to, player, limit = 2 }: Gossip): Evidence[] {
  const players = player === undefined ? [undefined] : [undefined, player];
  const known = players.flatMap((each) =>
    evidenceIn(mind, { agent: from, player: each }).map((evidence) => ({ evidence, player: each })),
  );
  const passed: Evidence[] = [];
  for (const { evidence, player } of known.reverse().sort((a, b) => b.evidence.at - a.evidence.at)) {
    const told = {
      ...evidence,
      via: from,
      source: evidence.source === "game" ? `agent:${from}` : evidence.source,
    };
    if (
      passed.length < limit &&
      from !== to &&
      told.source !== `agent:${to}` &&
      addEvidence(mind, { agent: to, player }, told)
    )
      passed.push(told);
  }
  return passed;
}
