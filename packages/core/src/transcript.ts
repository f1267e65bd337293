import { type Choice, listChoices, offer, type Scope, specOf, type ToolSpec } from "@coreai/tools";
import type { AgentState } from "./agent-state.ts";
import type { BackendInfo } from "./backend.ts";
import {
  applyCut,
  type Budget,
  budgetOf,
  type Cut,
  estimatePrompt,
  maxSummaryTokens,
  planCut,
  stillHolds,
} from "./compaction.ts";
import type { ChoicesByTool, Content, Conversation } from "./conversation.ts";
import type { Note } from "./extension.ts";
import type { Message, NoteSource } from "./message.ts";
import { summaryNote } from "./summary.ts";

/** A conversation as one turn sees it: the history, and what the turn has added but may yet drop. */
export class Transcript {
  readonly added: Message[] = [];
  /** Whether any of this turn is in the history. */
  committed = false;
  readonly #agent: AgentState;
  readonly #conversation: Conversation;
  readonly #scope: Scope;
  readonly #turn: string | undefined;
  #content: Content;

  constructor(agent: AgentState, conversation: Conversation, scope: Scope, turn?: string) {
    this.#agent = agent;
    this.#conversation = conversation;
    this.#scope = scope;
    this.#turn = turn;
    this.#content = conversation.content;
  }

  get shared(): boolean {
    return this.#content.messages.some((each) => "player" in each && each.player !== this.#scope.player);
  }

  get messages(): Message[] {
    const { summary, messages } = this.#content;
    const all = [...summaryNote(summary), ...messages, ...this.added];
    return this.shared ? all.filter((each) => each.role !== "note" || each.player === undefined) : all;
  }

  /** The part of a request that only grows, from one compaction to the next. */
  get prompt(): { system: readonly string[]; tools: ToolSpec[]; messages: Message[]; cacheKey: string } {
    const { opening = {} } = this.#content;
    const tools = [...this.#agent.tools.values()].map((tool) => ({
      ...specOf(tool),
      ...(Object.hasOwn(opening, tool.name) && { choices: opening[tool.name] }),
    }));
    const cacheKey = this.#conversation.cacheKey(this.#content);
    return { system: this.#agent.system, tools, messages: this.messages, cacheKey };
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
    return this.#conversation.write({
      ...this.#content,
      messages: [...this.#content.messages, ...this.added],
    });
  }

  addNews(): void {
    const [shared, own] = this.#conversation.news;
    const notes = [...shared.since(this.#content.news[0]), ...own.since(this.#content.news[1])];
    for (const note of notes) this.add(note);
    if (notes.length > 0) this.#content = { ...this.#content, news: [shared.count, own.count] };
  }

  addNote(source: string, note: Note): void {
    const text = note.text.toWellFormed();
    if (text.trim())
      this.add({ role: "note", source, text, ...(note.private && { player: this.#scope.player }) });
  }

  /** Tells the character all that has changed since its last turn. Returns the tools on offer now. */
  async brief(locale?: string): Promise<ToolSpec[]> {
    this.addNews();
    const offered = await this.offer();
    const current: ChoicesByTool = Object.fromEntries(
      offered.flatMap(({ name, choices }) => (choices ? [[name, choices]] : [])),
    );
    const opening = this.#content.opening ?? current;
    this.#content = { ...this.#content, opening };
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
    if (text === (this.#content.told[subject] ?? assumed)) return;
    this.#content = { ...this.#content, told: { ...this.#content.told, [subject]: text } };
    this.add({ role: "note", source, text: text.toWellFormed() });
  }

  /** Takes note of the backend's count of the prompt as it stands. */
  counted(tokens: number): void {
    const estimate = this.#estimate;
    // Some servers count only what was not in their cache.
    if (tokens > 0.3 * (estimate - this.#agent.toolTokens))
      this.#content = { ...this.#content, surplus: tokens - estimate };
  }

  /** Compacts the history if the prompt has outgrown its budget. */
  fit(info: BackendInfo): void {
    const budget = budgetOf(this.#agent, info);
    const { nextCut } = this.#conversation;
    if (this.#size > budget.full && stillHolds(nextCut, this.#content)) this.apply(nextCut);
    if (this.#size > budget.full) this.#cutTo(budget);
  }

  /** Compacts the prompt to a share of its size. Returns false when there is nothing to leave out. */
  shrink(share: number): boolean {
    const target = this.#size * share;
    return this.#cutTo({ target, full: target, summary: Math.min(maxSummaryTokens, target / 5) });
  }

  apply(cut: Cut): void {
    this.#content = applyCut(this.#agent, this.#content, cut);
  }

  #cutTo(goal: Omit<Budget, "early">): boolean {
    const cut = planCut(this.#agent, this.#content, this.#size, goal);
    if (cut) this.apply(cut);
    return Boolean(cut);
  }

  get #estimate(): number {
    return estimatePrompt(this.#agent, this.#content, this.added);
  }

  get #size(): number {
    return this.#estimate + this.#content.surplus;
  }
}

const noState = "What you were last told of the situation no longer holds.";
