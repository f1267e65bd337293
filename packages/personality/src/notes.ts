import { type Note, quote, type Scope, type Step } from "@coreai/core";
import { isLight, termsOf } from "@coreai/search";
import { beliefsOf, evidenceIn } from "./beliefs/evidence.ts";
import { selfFactsOf } from "./beliefs/self.ts";
import { type Belief, type Evidence, fold } from "./beliefs/weigh.ts";
import { moodOf } from "./feelings/mood.ts";
import { relationshipOf } from "./feelings/relationship.ts";
import { goalsOf } from "./goals.ts";
import { bad, type Mind, ownerOf } from "./mind.ts";
import { type Goal, rankOf } from "./profile.ts";
import type { Owner } from "./records.ts";
import { diaryOf } from "./thinking/diary.ts";

// What a character is told. It gets words and never numbers, so a note changes seldom.

const shownGoals = 3;
const shownNews = 2;
const shownBeliefs = 2;

const sentence = (text: string) => text.replace(/\s+/g, " ").replace(/(?<![.!?"])$/, ".");

function told(agent: string, { source, via, text }: Evidence): string {
  if (source === "game") return sentence(text);
  if (source === `agent:${agent}`) return `You know this at first hand: ${sentence(text)}`;
  const teller = source.startsWith("player:") ? "the player" : source.slice("agent:".length);
  return `${via && `agent:${via}` !== source ? `You heard from ${via} that ` : ""}${teller} says ${quote(text)}`.replace(
    /^./,
    (letter) => letter.toUpperCase(),
  );
}

function describe(agent: string, { status, evidence }: Belief): string {
  const [first] = evidence as [Evidence];
  if (status !== "contested")
    return `${told(agent, first)}${status === "rumour" ? " You do not know if that is true." : ""}`;
  const rival = evidence.find(({ value }) => value !== first.value) ?? first;
  return `${told(agent, first)} But: ${told(agent, rival)} You do not know which is true.`;
}

const wish = ({ text, motive }: Goal) => `${text.replace(/\.$/, "")}${motive ? ` (${motive})` : ""}`;
const active = (mind: Mind, owner: Owner) => goalsOf(mind, owner).filter(({ state }) => state === "active");

/** The last that it has learned, other than from the player's own mouth. */
function newsOf(mind: Mind, owner: Owner): string {
  const learned = evidenceIn(mind, owner).filter(({ source, via }) => via || !source.startsWith("player:"));
  const topics = [
    ...new Set(
      learned
        .slice(-20)
        .reverse()
        .map(({ topic }) => fold(topic)),
    ),
  ]
    .slice(0, shownNews)
    .reverse();
  const beliefs = topics.length > 0 ? beliefsOf(mind, owner) : [];
  return topics
    .flatMap((topic) => beliefs.filter((belief) => fold(belief.topic) === topic))
    .map((belief) => describe(owner.agent, belief))
    .join("\n");
}

export function hasReached(mind: Mind, owner: Owner, stage: string): boolean {
  const { stages } = mind.natureOf(owner.agent);
  return rankOf(stages, relationshipOf(mind, owner).stage, bad) >= rankOf(stages, stage, bad);
}

/** What anyone in the conversation may see. A local model reads it in idle time. */
export function stateOf(mind: Mind, scope: Scope): Record<string, string> {
  const { agent } = scope;
  const { stage } = relationshipOf(mind, ownerOf(scope));
  const { name: mood } = moodOf(mind, agent);
  const goals = active(mind, { agent }).slice(0, shownGoals);
  const state = {
    manner: mind.natureOf(agent).stages.find(({ name }) => name === stage)?.manner,
    mood: mood === "calm" ? undefined : `You feel ${mood}.`,
    goals: goals.length > 0 ? `You want to: ${goals.map(wish).join("; ")}.` : undefined,
    news: newsOf(mind, { agent }),
  };
  return Object.fromEntries(
    Object.entries(state).flatMap(([subject, text]) => (text ? [[subject, text]] : [])),
  );
}

/** What is for this player alone, and what the line brings to mind. */
export function notesOf(mind: Mind, step: Step): Note[] {
  const { agent, line, messages, shared } = step;
  const owner = ownerOf(step);
  const { secrets, reflection } = mind.natureOf(agent);
  const terms = new Set(termsOf(line.slice(0, 1000)).filter((term) => !isLight(term)));
  const fitOf = (text: string) => new Set(termsOf(text).filter((term) => terms.has(term))).size;
  const fitting = <Item>(items: readonly Item[], textOf: (item: Item) => string) =>
    items
      .map((item) => ({ item, fit: fitOf(textOf(item)) }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit)
      .slice(0, shownBeliefs)
      .map(({ item }) => item);
  const lately = messages
    .slice(-12)
    .map((each) => ("text" in each ? each.text : each.role === "user" ? JSON.stringify(each.content) : ""))
    .join("\n");

  // Its own word, just given, is no news.
  const beliefs = beliefsOf(mind, shared ? { agent } : owner).filter(
    ({ evidence }) => evidence.length > 1 || !lately.includes(evidence[0]?.text ?? ""),
  );
  const news = shared || owner.player === undefined ? "" : newsOf(mind, owner);
  const recalled = [
    ...fitting(beliefs, ({ topic, evidence }) => `${topic} ${evidence[0]?.text}`).map((belief) =>
      describe(agent, belief),
    ),
    ...fitting(shared ? [] : selfFactsOf(mind, owner), ({ topic, text }) => `${topic} ${text}`)
      .filter(({ text }) => !lately.includes(text))
      .map(({ text }) => `You once said of yourself: ${quote(text)}`),
  ].filter((text) => step.index === 0 && !lately.includes(text) && !news.includes(text));

  const [promise] = owner.player === undefined ? [] : active(mind, owner);
  const thought = reflection ? diaryOf(mind, owner).at(-1)?.text : undefined;
  const standing = {
    secrets: secrets.flatMap(({ text, stage }) => (hasReached(mind, owner, stage) ? text : [])).join("\n"),
    promise: promise
      ? `For this player you mean to do this: ${quote(wish(promise))}`
      : step.subjects.includes("promise") && "You have nothing more to do for this player.",
    news,
    thought: thought && `You think of this player: ${quote(thought)}`,
  };
  return [
    ...Object.entries(shared ? {} : standing).flatMap(([subject, text]) =>
      text ? { subject, text, private: true } : [],
    ),
    ...recalled.map((text) => ({ text, private: !shared })),
  ];
}
