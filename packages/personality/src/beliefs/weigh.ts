/** One source's word on a topic. */
export interface Evidence {
  /** Evidence on one topic with different values is in conflict. */
  topic: string;
  value: string;
  /** The claim as a sentence. From a player, their own words. */
  text: string;
  /** Who saw or said it first: `game`, `agent:<id>` or `player:<id>`. */
  source: string;
  /** The character who passed it on. */
  via?: string;
  at: number;
}

export interface Belief {
  topic: string;
  /** A `fact` is the game's word, and nothing else is. */
  status: "fact" | "believed" | "rumour" | "contested";
  /** Absent while it is contested. */
  value?: string;
  /** That of the strongest value first. */
  evidence: Evidence[];
}

/** Equal for two spellings of a topic or a value. */
export const fold = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\b(the|an?|in|at)\s|['’]s\b/g, " ")
    .replace(/(?:(?!(?<!\d)-\d)[^\p{L}\p{M}\p{N}])+/gu, " ")
    .trim();

/** Its own eyes count as two sources. Players count as one between them, so that they alone convince nobody. */
function strengthOf(agent: string, evidence: readonly Evidence[]): number {
  const sources = new Set(evidence.map(({ source }) => (source.startsWith("player:") ? "player" : source)));
  return sources.has("game")
    ? Number.POSITIVE_INFINITY
    : sources.size + (sources.has(`agent:${agent}`) ? 1 : 0);
}

/** What a character makes of its evidence. A value prevails when it has twice the strength of any rival. */
export function weigh(agent: string, evidence: readonly Evidence[]): Belief[] {
  return [...Map.groupBy(evidence, ({ topic }) => fold(topic)).values()].map((all) => {
    // Of the game's words on a topic, for all players and for one, the last stands.
    const word = all
      .filter(({ source }) => source === "game")
      .sort((a, b) => a.at - b.at)
      .at(-1);
    const onTopic = all.filter((each) => each.source !== "game" || each === word);
    const sides = [...Map.groupBy(onTopic, ({ value }) => fold(value)).values()]
      .map((side) => ({ side, strength: strengthOf(agent, side) }))
      .sort((a, b) => b.strength - a.strength);
    const [strength = 0, rival = 0] = sides.map((each) => each.strength);
    const ordered = sides.flatMap(({ side }) =>
      side.toSorted((a, b) => strengthOf(agent, [b]) - strengthOf(agent, [a]) || 0),
    );
    const { topic, value } = ordered[0] as Evidence;
    if (strength < 2 * rival) return { topic, status: "contested", evidence: ordered };
    const status = strength === Number.POSITIVE_INFINITY ? "fact" : strength >= 2 ? "believed" : "rumour";
    return { topic, status, value, evidence: ordered };
  });
}
