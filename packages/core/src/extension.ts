import {
  type Awaitable,
  CoreAIError,
  type Json,
  once,
  type Scope,
  type SettledCall,
  type Tool,
} from "@coreai/tools";
import type { Deferred } from "./backend.ts";
import { askAside, type Question } from "./background.ts";
import { type Guards, guardsOf } from "./execution.ts";
import type { Host } from "./host.ts";
import type { Message } from "./message.ts";
import type { Store } from "./store.ts";

/** Gives an agent tools, notes and state. One may serve many agents of one runtime. */
export interface Extension {
  /** Names its part of the store, and is the `source` of its notes. */
  readonly name: string;
  /** Its entries are not kept by agent, so a runtime can have only one of this name. */
  readonly single?: boolean;
  /** Extensions whose state it changes. They are set up with it, and give the agent nothing. */
  readonly needs?: readonly Extension[];
  readonly instructions?: string;
  readonly tools?: readonly Tool[];
  /** Tools that can be called and are not in the prompt. An agent can use one extension that has them. */
  readonly deferred?: Deferred<Tool>;
  /** Called when the first agent uses it, and again after each `load`. */
  setup?(context: ExtensionContext): Awaitable<void>;
  /** A turn is likely to come. */
  prepare?(scope: Scope): Awaitable<void>;
  /** What is true now, by subject. As an agent's `state`, each is told when it changes, and must have no side effects. */
  state?(scope: Scope): Awaitable<Readonly<Record<string, string>>>;
  /** Before each model call. Its notes follow the player's line. `likely` names deferred tools that the line may ask for. */
  beforeStep?(
    step: Step,
  ): Awaitable<{ notes?: readonly (string | Note)[]; likely?: readonly string[] } | undefined>;
  /** After a reply with no call. A text that it returns is told to the model, which replies again. */
  afterReply?(step: Step, text: string): Awaitable<string | undefined>;
  /** After a turn that is in the history, however it ended. */
  afterTurn?(step: Step, end: { text: string; calls: readonly SettledCall[] }): Awaitable<void>;
  /** Its entries with these owners are being deleted. It must drop its copies of them at once. */
  onForget?(owners: Owners): void;
}

export interface ExtensionContext {
  /** Its own part, the same object for all extensions of one name. Mark keys with {@link ownerKey}. */
  store: Store;
  /** The game's time, or the real time if there is no `clock`. */
  now(): number;
  /** The runtime's `guard`, `deny` and `approve`, for calls that the extension executes itself. */
  guards: Guards;
  /** One call to an agent's model when it is idle, for JSON. A turn pre-empts it. */
  complete(question: Question): Promise<Json | undefined>;
  /** Aborts at `load` and `dispose`. After that `store` refuses writes. */
  signal: AbortSignal;
}

export interface Step extends Scope {
  /** The turn's id. */
  turn: string;
  line: string;
  /** Counts the turn's model calls from 0. */
  index: number;
  /** The prompt so far, the line included. */
  messages: readonly Message[];
  /** The subjects of the notes that it gave at its last step in this conversation, in their order. */
  subjects: readonly string[];
  /** The only tools that may be called, if the request limits them. */
  tools: readonly string[] | undefined;
  /** Whether another player has spoken in this conversation. */
  shared: boolean;
  /** Whether the turn will be in the history. */
  records: boolean;
  priority: "player" | "ambient";
  signal: AbortSignal;
}

export interface Note {
  text: string;
  /** It leaves the prompt if another player joins the conversation. */
  private?: boolean;
  /** It is told only when its text changes, and outlasts compaction for as long as each step gives it again. */
  subject?: string;
  /** It describes tools, which a dialect may do in its own way. */
  ofTools?: boolean;
}

export interface Owners {
  agent?: string;
  player?: string;
}

/** Segments for an extension's key. `forget` finds entries by them, even where the extension is absent. */
export function ownerKey({ agent, player }: Owners): string[] {
  return [
    ...(agent === undefined ? [] : [`agent:${agent}`]),
    ...(player === undefined ? [] : [`player:${player}`]),
  ];
}

const lives = new WeakMap<Extension, AbortSignal>();

export function checkExtensions(host: Host, extensions: readonly Extension[], agent: string): void {
  for (const [index, extension] of extensions.entries()) {
    const fault = (text: string) => new CoreAIError("bad-request", `The agent "${agent}" uses ${text}.`);
    // A function has a name too.
    if (typeof extension !== "object" || !extension?.name)
      throw fault("something that is not an extension, such as createMemory()");
    if (extensions.findIndex(({ name }) => name === extension.name) < index)
      throw fault(`two extensions named "${extension.name}"`);
    if (extension.deferred && extensions.findIndex(({ deferred }) => deferred) < index)
      throw fault("two extensions with deferred tools. Put all its skills in one createSkills()");
    const twin = [extension, ...(extension.needs ?? [])].find(
      (each) =>
        each.single &&
        [...host.extensions.keys()].some((other) => other !== each && other.name === each.name),
    );
    if (twin)
      throw fault(`a second "${twin.name}", which would share the first one's state. Give each its own "id"`);
    if (!host.extensions.has(extension) && lives.get(extension)?.aborted === false)
      throw fault(`the "${extension.name}" of another runtime. Dispose of that one, or create another`);
  }
}

/** Sets an extension up for the present era. A failure is left for its next turn to report. */
export function setUp(host: Host, extension: Extension): void {
  const { era, options } = host;
  const now = () => options.clock?.() ?? Date.now();
  const ready = once(async () =>
    extension.setup?.({
      store: era.partOf(extension.name),
      now,
      guards: guardsOf(host),
      complete: (question) => askAside(host, question),
      signal: era.life.signal,
    }),
  );
  lives.set(extension, host.life.signal);
  host.extensions.set(extension, ready);
  ready().catch(() => {});
}
