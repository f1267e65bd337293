import type { CoreAIBubble } from "@coreai/chat-ui";
import { CoreAIError } from "@coreai/core";
import { distance, type Point } from "./map.ts";
import type { Person } from "./people.ts";

const earshot = 230;
const pauseSeconds = 7;
const restSeconds = 60;

/** Villagers call out as the player passes. A player who stands still costs no model call. */
export function createBarks(bubbleOf: (person: Person) => CoreAIBubble): {
  update(people: readonly Person[], player: Point): void;
  hush(): void;
} {
  const last = new Map<Person, { at: number; count: number }>();
  let speaker: Person | undefined;
  let lastPlace: Point = { x: 0, y: 0 };
  let quietUntil = 0;
  // Not the game's clock, which a load turns back.
  const now = () => performance.now() / 1000;

  async function bark(person: Person): Promise<void> {
    const count = last.get(person)?.count ?? 0;
    last.set(person, { at: now(), count: count + 1 });
    speaker = person;
    const topic = person.topics[count % person.topics.length];
    const stream = person.agent.stream(`Call out to a passer-by, in under twelve words, about ${topic}.`, {
      priority: "ambient",
      conversation: "barks",
      record: false,
      toolChoice: "none",
      deadlineMs: 20_000,
      maxTokens: 40,
    });
    try {
      await bubbleOf(person).speak(stream);
    } catch (error) {
      // A bark that fails is left unsaid. The chat shows the player what is wrong with a model.
      if (!(error instanceof CoreAIError)) throw error;
    } finally {
      speaker = undefined;
      quietUntil = now() + pauseSeconds;
    }
  }

  function hush(): void {
    if (speaker) bubbleOf(speaker).hide();
    quietUntil = now() + pauseSeconds;
  }

  return {
    hush,
    update(people, player) {
      if (speaker && distance(speaker, player) > earshot * 2) hush();
      if (speaker || now() < quietUntil || distance(player, lastPlace) < 60) return;
      const [nearest] = people
        .filter((person) => now() - (last.get(person)?.at ?? -restSeconds) >= restSeconds)
        .sort((a, b) => distance(a, player) - distance(b, player));
      if (!nearest || distance(nearest, player) > earshot) return;
      lastPlace = { x: player.x, y: player.y };
      bark(nearest).catch(reportError);
    },
  };
}
