import { head } from "@coreai/tools";
import type { Mind } from "../mind.ts";
import type { Owner } from "../records.ts";
import { type Belief, type Evidence, fold, weigh } from "./weigh.ts";

const maxEvidence = 200;

export const evidenceIn = ({ records }: Mind, owner: Owner): readonly Evidence[] =>
  records.get<Evidence[]>(owner, "evidence") ?? [];

/** With a player, what that player has told it or others counts too. */
export function beliefsOf(mind: Mind, { agent, player }: Owner): Belief[] {
  const stored = [
    ...evidenceIn(mind, { agent }),
    ...(player === undefined ? [] : evidenceIn(mind, { agent, player })),
  ];
  const source = `agent:${agent}`;
  const inborn = Object.entries(mind.natureOf(agent).beliefs)
    .map(
      ([topic, value]): Evidence => ({
        topic,
        value,
        text: `${topic}: ${value}`,
        source,
        at: Number.MIN_SAFE_INTEGER,
      }),
    )
    .filter(
      (each) => !stored.some((other) => other.source === source && fold(other.topic) === fold(each.topic)),
    );
  return weigh(agent, [...inborn, ...stored]);
}

/** A source has one word on a topic, which is its latest. Returns whether anything was new. */
export function addEvidence(mind: Mind, { agent, player }: Owner, given: Evidence): boolean {
  const evidence = {
    ...given,
    topic: head(given.topic, 200),
    value: head(given.value, 200),
    text: head(given.text, 300),
  };
  const [all, topic] = [evidenceIn(mind, { agent, player }), fold(evidence.topic)];
  const earlier = all.find((each) => each.source === evidence.source && fold(each.topic) === topic);
  const isStale = evidence.via !== undefined && earlier !== undefined && earlier.at >= evidence.at;
  if (isStale || (earlier && fold(earlier.value) === fold(evidence.value))) return false;
  const kept = [...all.filter((each) => each !== earlier), evidence];
  if (kept.length > maxEvidence)
    kept.splice(
      Math.max(
        0,
        kept.findIndex(({ source }) => source !== "game"),
      ),
      1,
    );
  mind.records.put({ agent, player }, "evidence", kept);
  mind.emit({ type: "belief", agent, player, topic: evidence.topic });
  return true;
}
