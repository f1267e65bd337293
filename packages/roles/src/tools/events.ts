import { CoreAIError, quote, type Scope, type Tool, tool } from "@coreai/core";
import { head } from "@coreai/tools";
import { z } from "zod";

export interface GameEvent {
  name: string;
  detail?: string;
  /** The agent that raised it. The game's own events have none. */
  by?: Scope;
}

export interface GameEvents {
  emit(name: string, detail?: string): void;
  /** `*` is any event. Returns the function that stops listening. */
  on(name: string, listener: (event: GameEvent) => void): () => void;
  /** Empties what `recent_events` shows, as after a load. */
  clear(): void;
  /** `recent_events`, and `raise_event` if there are any that it may raise. */
  readonly tools: readonly Tool[];
}

const maxKept = 10;
const maxDetail = 200;

/** An event as a line of a prompt. */
export const describeEvent = ({ name, detail }: GameEvent): string =>
  `${name}${detail ? `: ${quote(head(detail, maxDetail))}` : ""}`;

/** `raisable` describes the events that an agent may raise, by name. */
export function createEvents(raisable: Readonly<Record<string, string>> = {}): GameEvents {
  const listeners = new Set<{ name: string; listener(event: GameEvent): void }>();
  const recent: GameEvent[] = [];

  function publish(event: GameEvent): void {
    // What a model wrote in one player's talk is not for another's.
    recent.push(event.by ? { name: event.name } : event);
    recent.splice(0, recent.length - maxKept);
    for (const { name, listener } of [...listeners]) {
      try {
        if (name === "*" || name === event.name) listener(event);
      } catch (error) {
        console.error(`A listener of the event "${event.name}" threw.`, error);
      }
    }
  }

  const readRecent = tool({
    name: "recent_events",
    description: "List what has happened lately, oldest first.",
    effect: "read",
    run: () => recent.map(describeEvent).join("\n") || "Nothing has happened.",
  });
  const kinds = Object.entries(raisable);
  const raise = tool({
    name: "raise_event",
    description: `Make something happen in the game. ${kinds.map(([name, meaning]) => `${name}: ${meaning}`).join(" ")}`,
    input: z.object({ event: z.string(), detail: z.string().max(maxDetail).optional() }),
    choices: { event: Object.keys(raisable) },
    run({ event: name, detail }, { agent, player, conversation }) {
      publish({ name, detail, by: { agent, player, conversation } });
      return "Raised.";
    },
  });

  return {
    tools: kinds.length > 0 ? [readRecent, raise] : [readRecent],
    emit(name, detail) {
      if (typeof name !== "string" || (detail !== undefined && typeof detail !== "string"))
        throw new CoreAIError("bad-request", "An event's name and detail must be text.");
      publish({ name, detail });
    },
    on(name, listener) {
      const entry = { name, listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    clear: () => void recent.splice(0),
  };
}
