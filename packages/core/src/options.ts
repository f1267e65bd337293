import type { Awaitable, Call, Effect, Json, SchemaSource, Scope, Tool } from "@coreai/tools";
import type { Backend, Sampling } from "./backend.ts";
import type { Extension } from "./extension.ts";
import type { Limits, Retry } from "./limits.ts";
import type { Store } from "./store.ts";
import type { Price } from "./usage.ts";

export interface RuntimeOptions {
  /** A list is a fallback order. */
  backend: Backend | readonly Backend[];
  /** Other backends for some agents, by id or `prefix*`. The longest match wins. */
  routes?: Readonly<Record<string, Backend | readonly Backend[]>>;
  store?: Store;
  /** What every character knows. */
  lore?: string;
  /** The game's time in milliseconds, which messages are stamped with. Timeouts and rates never use it. */
  clock?(): number;
  /** Whether others can follow a conversation, which then gets nothing private. One in which a second player has spoken is shared anyway. */
  isShared?(conversation: string): boolean;
  /** Decides on each call to a dangerous tool. Without it they are all refused. */
  approve?(call: Call, context: Scope & { signal: AbortSignal }): Awaitable<boolean>;
  /** Calls that never run, whatever `approve` says: a tool's name, a `prefix*`, or a test. */
  deny?: readonly (string | ((call: Call, context: Scope & { effect: Effect }) => boolean))[];
  guard?: Guard;
  retry?: Partial<Retry>;
  limits?: Partial<Limits>;
  /** By the model's name, as in the `model` event. */
  prices?: Readonly<Record<string, Price>>;
}

export type Guarded = { type: "player" | "sentence"; text: string } | ({ type: "call" } & Call);

/**
 * Sees each line of a player, sentence and call before it is shown, run or stored. `undefined` or
 * `true` lets it pass and `false` blocks it. A string replaces a text, or refuses a call for that
 * reason. `{ input }` replaces a call's input.
 */
export type Guard = (
  subject: Guarded,
  scope: Scope,
) => Awaitable<undefined | boolean | string | { input: Json }>;

export interface AgentDefinition extends Sampling {
  id: string;
  instructions: string;
  /** What it knows of the world, besides the runtime's `lore`. */
  lore?: string;
  /** Prompt text that changes between turns. It is told again only when it has changed. */
  state?(scope: Scope): Awaitable<string | undefined>;
  tools?: readonly Tool[];
  /** Extensions, such as `createMemory()`. */
  use?: readonly Extension[];
  /** Who sums up the turns that leave a long history. `model` costs a model call in idle time. Defaults to `rule`. */
  compaction?: "rule" | "model";
  /** Defaults to `tools-and-chat`. */
  mode?: "chat" | "tools" | "tools-and-chat";
  /** Each reply of the model is cut after this many. */
  maxSentences?: number;
  /** `strip` removes stage directions such as `*sighs*`. Defaults to `keep`. */
  narration?: "keep" | "strip";
  /** Scripted lines, used in turn when no model answers. */
  fallback?: readonly string[];
}

/** Picks one of an agent's conversations. */
export interface Audience {
  /** Defaults to "player". */
  player?: string;
  /** Defaults to the player. Players who share one hear each other. */
  conversation?: string;
}

export interface TurnRequest<Output extends SchemaSource | undefined = SchemaSource | undefined>
  extends Audience,
    Sampling {
  /** Names the turn. While the history holds a turn of that name, this one does not run, so a retry is safe. */
  id?: string;
  /** An `ambient` turn gives way to a player's. Defaults to `player`. */
  priority?: "player" | "ambient";
  /** Gives up with `timeout` if nothing was said or done within this time. */
  deadlineMs?: number;
  /** `false` leaves no history. */
  record?: boolean;
  /** The names of the only tools that this turn may use. */
  tools?: readonly string[];
  /** `required` and a name hold for the first step. */
  toolChoice?: "auto" | "required" | "none" | { name: string };
  /** Asks for a value of this shape in place of speech. */
  output?: Output;
  /** Data or web URLs, for a backend that can see. */
  images?: readonly string[];
  /** The language to reply in, as a BCP 47 tag. */
  locale?: string;
  signal?: AbortSignal;
}

export function scopeOf(agent: string, { player = "player", conversation = player }: Audience = {}): Scope {
  return { agent, player: String(player), conversation: String(conversation) };
}

/** Whether a name is the pattern, or starts as a pattern that ends in `*` does. */
export function matchesPattern(name: string, pattern: string): boolean {
  return pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}
