import { type Choice, listChoices, offer, type Scope, type ToolSpec } from "@coreai/tools";
import type { AgentState } from "./agent-state.ts";
import type { ChoicesByTool, Conversation, Memo } from "./conversation.ts";
import type { Message, NoteSource } from "./message.ts";

/** A conversation as one turn sees it: the history, and what the turn has added but may yet drop. */
export class Transcript {
  readonly added: Message[] = [];
  /** Whether any of this turn is in the history. */
  committed = false;
  readonly #agent: AgentState;
  readonly #conversation: Conversation;
  readonly #scope: Scope;
  readonly #turn: string | undefined;
  readonly #history: readonly Message[];
  #memo: Memo;

  constructor(agent: AgentState, conversation: Conversation, scope: Scope, turn?: string) {
    this.#agent = agent;
    this.#conversation = conversation;
    this.#scope = scope;
    this.#turn = turn;
    this.#history = conversation.messages;
    this.#memo = conversation.memo;
  }

  /** The part of a request that only ever grows. */
  get prompt(): { system: readonly string[]; tools: ToolSpec[]; messages: Message[]; cacheKey: string } {
    const { opening = {}, start } = this.#memo;
    const tools = [...this.#agent.tools.values()].map(({ name, description, input, effect }) => ({
      name,
      description,
      input,
      effect,
      ...(Object.hasOwn(opening, name) && { choices: opening[name] }),
    }));
    const messages = this.#history.slice(start).concat(this.added);
    return { system: this.#agent.system, tools, messages, cacheKey: this.#conversation.cacheKey };
  }

  /** Returns the message's place, for {@link set}. */
  add(message: Message): number {
    this.set(this.added.length, message);
    return this.added.length - 1;
  }

  set(place: number, message: Message): void {
    const at = this.#agent.host.options.clock?.();
    this.added[place] = {
      ...message,
      ...(this.#turn && { turn: this.#turn }),
      ...(at !== undefined && { at }),
    };
  }

  commit(): Promise<void> {
    this.committed = true;
    return this.#conversation.replace(this.#history.length, this.added, this.#memo);
  }

  addNews(): void {
    const feeds = [this.#agent.news, this.#conversation.news] as const;
    const [shared, own] = this.#memo.news;
    for (const note of [...feeds[0].since(shared), ...feeds[1].since(own)]) this.add(note);
    this.#memo = { ...this.#memo, news: [feeds[0].count, feeds[1].count] };
  }

  /** Tells the character all that has changed since its last turn. Returns the tools on offer now. */
  async brief(locale?: string): Promise<ToolSpec[]> {
    this.addNews();
    const offered = await this.offer();
    const current: ChoicesByTool = Object.fromEntries(
      offered.flatMap(({ name, choices }) => (choices ? [[name, choices]] : [])),
    );
    const opening = this.#memo.opening ?? current;
    this.#memo = { ...this.#memo, opening };
    for (const [tool, choices] of Object.entries(current)) {
      for (const [field, values] of Object.entries(choices)) {
        const note = (list: readonly Choice[]) =>
          `Now available for ${tool}, as ${field}: ${listChoices(list)}.`;
        const first = opening[tool]?.[field];
        this.#tell("choices", `${tool}.${field}`, note(values), first && note(first));
      }
    }

    const state = await this.#agent.definition.state?.(this.#scope);
    this.#tell("state", "state", state?.trim() || noState, noState);
    if (locale) {
      const language = new Intl.DisplayNames("en", { type: "language" }).of(locale);
      this.#tell("locale", "locale", `Speak only ${language} from now on.`);
    }
    return offered;
  }

  async offer(): Promise<ToolSpec[]> {
    const offered = await Promise.all(
      [...this.#agent.tools.values()].map((tool) => offer(tool, this.#scope)),
    );
    return offered.filter((spec) => spec !== undefined);
  }

  /** The prompt shows every tool, so a note says which of them are of no use now. */
  tellAllowed(allowed: readonly ToolSpec[]): void {
    const names = new Set(allowed.map((tool) => tool.name));
    const withheld = [...this.#agent.tools.keys()].filter((name) => !names.has(name));
    const all = "All your tools can be used now.";
    this.#tell(
      "tools",
      "tools",
      withheld.length ? `These cannot be used now: ${withheld.join(", ")}.` : all,
      all,
    );
  }

  #tell(source: NoteSource, subject: string, text: string, assumed?: string): void {
    if (text === (this.#memo.told[subject] ?? assumed)) return;
    this.#memo = { ...this.#memo, told: { ...this.#memo.told, [subject]: text } };
    this.add({ role: "note", source, text: text.toWellFormed() });
  }

  /**
   * Moves the start of the prompt past the older half of the history, which stays in the store.
   * Returns false when there is nothing to leave out.
   */
  shorten(): boolean {
    const history = this.#history;
    const from = this.#memo.start;
    if (from >= history.length) return false;
    const middle = (from + history.length) / 2;
    const next = history.findIndex((message, index) => index >= middle && message.role === "user");
    const start = next < 0 ? history.length : next;

    // Notes that still hold must not go with the messages around them.
    const kept = new Set(
      [...history.slice(start), ...this.added].map((message) => "text" in message && message.text),
    );
    const current = new Set(Object.values(this.#memo.told).filter((text) => !kept.has(text)));
    const lost = history
      .slice(from, start)
      .filter((message) => message.role === "note" && current.delete(message.text));
    this.added.unshift(...lost);
    this.#memo = { ...this.#memo, start };
    return true;
  }
}

const noState = "What you were last told of the situation no longer holds.";
