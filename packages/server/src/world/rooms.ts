import { isShared, type SharedEvent } from "@coreai/client/protocol";
import type { Agent, Extension, Message, RuntimeEvent, Scope, TurnEvent } from "@coreai/core";
import { orAbort } from "@coreai/tools";
import { publicFailure } from "../faults.ts";

type Watcher = (event: SharedEvent) => void;

interface Room {
  watchers: Set<Watcher>;
  /** The turn under way, and its events so far. A conversation has one at a time. */
  turn?: { id: string; events: SharedEvent[] };
}

/** Shared conversations, as their watchers see them. */
export interface Rooms {
  /** Every agent uses it. It sees a line after the guard, at the moment that its turn has the conversation. */
  extension: Extension;
  observe(event: RuntimeEvent): void;
  /** Runs until `signal` aborts. */
  watch(agent: Agent, conversation: string, watcher: Watcher, signal: AbortSignal): Promise<void>;
  /** The history has changed other than by a turn, so its watchers get it afresh. */
  refresh(scope?: Partial<Scope>): void;
}

/** An event as a player may see it, or nothing. A model's thinking may give a character's secrets away. */
export function publicEvent(event: TurnEvent<unknown>): TurnEvent<unknown> | undefined {
  if (event.type === "reasoning") return undefined;
  return event.type === "finish" && event.error ? { ...event, error: publicFailure(event.error) } : event;
}

/** Notes are for the character alone, and an echo may hold its thinking. */
export function publicHistory(messages: Message[]): Message[] {
  return messages
    .filter(({ role }) => role !== "note")
    .map((message) => (message.role === "assistant" ? { ...message, echo: undefined } : message));
}

export function createRooms(): Rooms {
  const rooms = new Map<string, Room>();
  const refreshers = new Set<(scope: Partial<Scope>) => void>();
  const keyOf = (agent: string, conversation: string) => JSON.stringify([agent, conversation]);

  function open(key: string): Room {
    const room = rooms.get(key) ?? { watchers: new Set() };
    rooms.set(key, room);
    return room;
  }
  const tidy = (key: string, room: Room) => room.turn || room.watchers.size > 0 || rooms.delete(key);
  function broadcast(room: Room, event: SharedEvent) {
    room.turn?.events.push(event);
    for (const watcher of room.watchers) watcher(event);
  }

  return {
    extension: {
      name: "broadcast",
      beforeStep({ agent, player, conversation, turn, line, index, records }) {
        if (index > 0 || !records || !isShared(conversation)) return;
        const room = open(keyOf(agent, conversation));
        room.turn = { id: turn, events: [] };
        broadcast(room, { type: "line", text: line, turn, player });
      },
    },
    observe({ agent, conversation, player, turn, ...event }) {
      if (!isShared(conversation) || event.type === "start" || event.type === "model") return;
      const key = keyOf(agent, conversation);
      const room = rooms.get(key);
      if (room?.turn?.id !== turn) return;
      const shown =
        event.type === "error" ? { ...event, ...publicFailure(event) } : publicEvent(event as TurnEvent);
      if (shown) broadcast(room, { ...shown, turn, player });
      if (event.type !== "finish" && event.type !== "error") return;
      room.turn = undefined;
      tidy(key, room);
    },
    async watch(agent, conversation, watcher, signal) {
      const key = keyOf(agent.id, conversation);
      const room = open(key);
      let held: SharedEvent[] | undefined;
      let stale = Promise.withResolvers<void>();
      const listen: Watcher = (event) => (held ? held.push(event) : watcher(event));
      const refresh = (scope: Partial<Scope>) => {
        if ((scope.agent ?? agent.id) === agent.id && (scope.conversation ?? conversation) === conversation)
          stale.resolve();
      };
      room.watchers.add(listen);
      refreshers.add(refresh);
      try {
        while (true) {
          // Whatever happens while the history is read comes as events, and is left out of the history.
          held = [...(room.turn?.events ?? [])];
          stale = Promise.withResolvers();
          const history = publicHistory(await orAbort(agent.history({ conversation }), signal));
          const live = new Set(held.map((event) => "turn" in event && event.turn));
          watcher({ type: "history", messages: history.filter(({ turn = "" }) => !live.has(turn)) });
          for (const event of held) watcher(event);
          held = undefined;
          await orAbort(stale.promise, signal);
        }
      } finally {
        refreshers.delete(refresh);
        room.watchers.delete(listen);
        tidy(key, room);
      }
    },
    refresh(scope = {}) {
      for (const refresh of refreshers) refresh(scope);
    },
  };
}
