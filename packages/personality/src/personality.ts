import type { Agent, Extension, Scope, Tool } from "@coreai/core";
import { findName, suggest } from "@coreai/documents";
import { addEvidence, beliefsOf } from "./beliefs/evidence.ts";
import { type SelfFact, selfFactsOf } from "./beliefs/self.ts";
import type { Belief, Evidence } from "./beliefs/weigh.ts";
import { type EventKind, emotions, type Impact, impacts } from "./feelings/events.ts";
import { type Mood, moodOf, setMood } from "./feelings/mood.ts";
import { type Relationship, rate, relationshipOf } from "./feelings/relationship.ts";
import { goalsOf, setGoal } from "./goals.ts";
import { createInitiative, type Initiative, type InitiativeOptions, noteTalk } from "./initiative.ts";
import { bad, type Mind, ownerOf, type Pair, type PersonalityEvent } from "./mind.ts";
import { hasReached, notesOf, stateOf } from "./notes.ts";
import { type Fault, type Goal, type Nature, type Profile, readProfile } from "./profile.ts";
import { Records } from "./records.ts";
import { spokenIn } from "./society/converse.ts";
import {
  type Claim,
  evidenceOf,
  type Gossip,
  gossip,
  perceive,
  type WorldEvent,
} from "./society/perception.ts";
import { type DiaryEntry, diaryOf } from "./thinking/diary.ts";
import { backlogOf, hear, setBacklog } from "./thinking/exchanges.ts";
import { Thinker, type ThinkingOptions } from "./thinking/thinker.ts";

export interface PersonalityOptions {
  /** By agent id. */
  characters?: Readonly<Record<string, Profile>>;
  /** For all that a character's own profile leaves out. */
  defaults?: Profile;
  /** Further kinds of event, or other impacts for the usual ones. */
  events?: Readonly<Record<string, Impact>>;
  /** The ids of the characters who are near a public event. */
  near?(event: WorldEvent): Iterable<string>;
  /** With `false` it makes no model call. */
  thinking?: ThinkingOptions | false;
}

/** The character alone, or with a `player` what it has of that player too. */
type View = { agent: string; player?: string };

/** Reads answer at once. Changes are made at once too, unless the store is still being read. */
export interface Personality extends Extension {
  relationship(pair: Pair): Relationship;
  mood(agent: string): Mood;
  beliefs(view: View): Belief[];
  /** The most pressing first. With a `player`, only those that concern that player. */
  goals(view: View): Goal[];
  /** What it has told this player of itself. */
  selfFacts(pair: Pair): SelfFact[];
  diary(pair: Pair): DiaryEntry[];
  /** For a tool's `when`. */
  atLeast(stage: string): (scope: Scope) => boolean;
  /** Returns the function that stops listening. */
  on(listener: (event: PersonalityEvent) => void): () => void;

  /** Something has happened between the two. The rules work out what it changes. */
  rate(pair: Pair, kind: EventKind | (string & {}), cause?: string): Promise<void>;
  setRelationship(pair: Pair, values: { trust?: number; favour?: number }, cause?: string): Promise<void>;
  setMood(agent: string, values: Partial<Omit<Mood, "name">>): Promise<void>;
  /** Adds a goal, or changes the one with its `id`. */
  setGoal(view: View, goal: Partial<Goal>): Promise<void>;
  /** The game's own word, which is a fact, or with a `source` someone else's. */
  tell(view: View, claim: Claim & { source?: string }): Promise<void>;
  /** Resolves with the ids of those who perceived it. */
  perceive(event: WorldEvent): Promise<string[]>;
  gossip(gossip: Gossip): Promise<Evidence[]>;
  /** Thinks over the latest talk now, with one model call. Resolves with whether a proposal was applied. */
  think(view: View): Promise<boolean>;

  /** Has these characters make the `remarks` of their profiles. */
  initiative(agents: readonly Agent[], options: InitiativeOptions): Initiative;
  /** Sets a character's profile, and gives its tools back behind the profile's `gates`. `bindCharacter` calls it. */
  define(agent: string, profile: unknown, tools?: readonly Tool[], fault?: Fault): Tool[];
}

function checkNumbers(values: object, names: readonly string[]): void {
  for (const [name, value] of Object.entries(values)) {
    if (!names.includes(name)) throw bad(`There is no "${name}". ${suggest(name, names)}`);
    if (!Number.isFinite(value)) throw bad(`"${name}" must be a finite number.`);
  }
}

const faultOf =
  (owner: string): Fault =>
  (path, message) =>
    bad(`${owner}, at "${path.join(".")}": ${message}`);

export function createPersonality(options: PersonalityOptions = {}): Personality {
  const { characters = {}, defaults = {}, near, thinking = {} } = options;
  const kinds = new Map(Object.entries({ ...impacts, ...options.events }));
  for (const impact of kinds.values()) checkNumbers(impact, ["trust", "favour", "energy", ...emotions]);
  if (thinking && !((thinking.everyTurns ?? 1) >= 1 && (thinking.idleMs ?? 0) >= 0))
    throw bad('"thinking" needs an "everyTurns" of at least 1, and an "idleMs" of at least 0.');
  const usual = readProfile(defaults, {}, faultOf("The default profile"));
  const natures = new Map<string, Nature>();
  const listeners = new Set<(event: PersonalityEvent) => void>();
  const records = new Records();
  let thinker: Thinker | undefined;
  const mind: Mind = {
    records,
    now: Date.now,
    natureOf: (agent) => natures.get(agent) ?? usual,
    emit(event) {
      // After the whole change, so that a listener may make another.
      for (const listener of listeners)
        Promise.resolve(event)
          .then(listener)
          .catch((error: unknown) => console.error("A personality's listener threw.", error));
    },
  };
  const viewOf = ({ agent, player }: View) => ({ agent: ownerOf({ agent }).agent, player });
  const atLeast: Personality["atLeast"] = (stage) => (scope) => hasReached(mind, ownerOf(scope), stage);

  const define: Personality["define"] = (
    agent,
    profile,
    tools = [],
    fault = faultOf(`The profile of "${agent}"`),
  ) => {
    const { gates, ...nature } = readProfile(profile, usual, fault);
    const names = tools.map(({ name }) => name);
    const stages = new Map(
      Object.entries(gates).map(([written, stage]) => {
        const name = findName(written, names);
        if (!name)
          throw fault(
            ["gates", written],
            `"${written}" is not among the character's tools. ${suggest(written, names)}`,
          );
        return [name, stage];
      }),
    );
    natures.set(agent, nature);
    return tools.map((each) => {
      const stage = stages.get(each.name);
      return stage
        ? { ...each, when: async (scope) => atLeast(stage)(scope) && (await (each.when?.(scope) ?? true)) }
        : each;
    });
  };
  for (const [agent, profile] of Object.entries(characters)) define(agent, profile);

  return {
    name: "personality",
    setup(context) {
      mind.now = context.now;
      thinker = new Thinker(mind, context, thinking || {});
      return records.attach(context.store, context.signal);
    },
    state: (scope) => stateOf(mind, scope),
    beforeStep(step) {
      if (step.index === 0 && step.priority === "player") {
        thinker?.onLine(step);
        if (step.records) noteTalk(mind, step.agent);
      }
      return { notes: notesOf(mind, step) };
    },
    afterTurn(step, { text }) {
      const owner = ownerOf(step);
      // An ambient line is the game's, unless it is another character's.
      if (step.priority === "ambient" && owner.player !== undefined) return;
      const thinks = thinking !== false && owner.player !== undefined;
      hear(mind, owner, owner.player === undefined ? spokenIn(step.line) : step.line, text, thinks);
      if (thinks) thinker?.onTurn(owner);
    },
    onForget: (owners) => records.forget(owners),

    relationship: (pair) => structuredClone(relationshipOf(mind, ownerOf(pair))),
    mood: (agent) => moodOf(mind, agent),
    beliefs: (view) => structuredClone(beliefsOf(mind, viewOf(view))),
    goals: (view) => structuredClone(goalsOf(mind, viewOf(view))),
    selfFacts: (pair) => structuredClone([...selfFactsOf(mind, ownerOf(pair))]),
    diary: (pair) => structuredClone([...diaryOf(mind, ownerOf(pair))]),
    atLeast,
    on(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    rate: (pair, kind, cause = kind) =>
      records.change(() => {
        const impact = kinds.get(kind);
        if (!impact)
          throw bad(`There is no kind of event "${kind}". ${suggest(String(kind), [...kinds.keys()])}`);
        rate(mind, ownerOf(pair), { kind, impact, cause, by: "game" });
      }),
    setRelationship: (pair, values, cause = "The game set it.") =>
      records.change(() => {
        checkNumbers(values, ["trust", "favour"]);
        const owner = ownerOf(pair);
        const { trust, favour } = relationshipOf(mind, owner);
        const impact = { trust: (values.trust ?? trust) - trust, favour: (values.favour ?? favour) - favour };
        rate(mind, owner, { kind: "set", impact, cause, by: "game", isExact: true });
        // What was said before must not move it afterwards.
        if (backlogOf(mind, owner).exchanges.length > 0) setBacklog(mind, owner, []);
      }),
    setMood: (agent, values) =>
      records.change(() => {
        checkNumbers(values, ["energy", ...emotions]);
        setMood(mind, agent, values);
      }),
    setGoal: (view, goal) => records.change(() => setGoal(mind, viewOf(view), goal)),
    tell: (view, { source, ...claim }) =>
      records.change(
        () =>
          void addEvidence(
            mind,
            viewOf(view),
            evidenceOf(claim, source ? `agent:${source}` : "game", mind.now()),
          ),
      ),
    perceive: (event) => records.change(() => perceive(mind, event, near)),
    gossip: (given) => records.change(() => gossip(mind, given)),
    async think(view) {
      if (!thinker || !thinking)
        throw bad('Thinking needs an agent that uses this personality, and no "thinking: false".');
      await records.opening;
      return thinker.think(ownerOf(view));
    },

    initiative: (agents, given) => createInitiative(mind, agents, given),
    define,
  };
}
