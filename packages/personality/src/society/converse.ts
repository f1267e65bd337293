import { type Agent, type CoreAIError, quote } from "@coreai/core";
import { bad, characterMark } from "../mind.ts";
import { repeats } from "./repeats.ts";

export interface ConverseOptions {
  /** What the first one brings up. */
  topic: string;
  /** The characters' lines in all, at most 50. Defaults to 6. */
  maxLines?: number;
  /** What each is called, by id. */
  names?: Readonly<Record<string, string>>;
  signal?: AbortSignal;
}

/** It goes on only as it is read, so the game sets its pace. Leaving the loop ends it. */
export interface Talk extends AsyncIterable<{ agent: string; text: string }> {
  /** A player cuts in. The next to speak answers, and the other hears of it. */
  join(text: string, player?: string): void;
}

/** The other character's own words in a line of a talk. */
export const spokenIn = (line: string): string => / says "(.*)"$/.exec(line)?.[1] ?? "";

/** Two characters talk, with no tools, until they run out of lines or repeat themselves. */
export function converse(
  first: Agent,
  second: Agent,
  { topic, maxLines = 6, names = {}, signal }: ConverseOptions,
): Talk {
  if (first.id === second.id) throw bad("A conversation needs two characters.");
  if (!(maxLines >= 1 && maxLines <= 50)) throw bad('"maxLines" must be from 1 to 50.');
  const conversation = `talk of ${JSON.stringify([first.id, second.id].sort())}`;
  const nameOf = ({ id }: Agent) => (Object.hasOwn(names, id) ? names[id] : id);
  const joined: { text: string; player: string }[] = [];
  const clear = () => Promise.allSettled([first, second].map((agent) => agent.reset({ conversation })));
  let cutIn: AbortController | undefined;

  async function* lines() {
    const said: string[] = [];
    let [speaker, listener] = [first, second];
    let unheard = `${nameOf(second)} is here. Say something to ${nameOf(second)} about ${topic}.`;
    // A save may hold the start of their last talk.
    await clear();
    try {
      while (said.length < maxLines) {
        const [player] = joined.splice(0, 1);
        const request = {
          conversation,
          toolChoice: "none",
          player: player?.player ?? characterMark + listener.id,
        } as const;
        if (player && said.length > 0) await speaker.notify(unheard, { conversation });
        cutIn = player ? undefined : new AbortController();
        const turn = speaker.ask(player?.text ?? unheard, {
          ...request,
          priority: player ? "player" : "ambient",
          signal: AbortSignal.any([signal ?? [], cutIn?.signal ?? []].flat()),
        });
        const result = await turn.catch((error: CoreAIError) =>
          cutIn?.signal.aborted && !signal?.aborted ? undefined : Promise.reject(error),
        );
        if (!result) continue;
        if (!result.text || (!player && repeats(result.text, said))) return;
        said.push(result.text);
        yield { agent: speaker.id, text: result.text };
        if (player) await listener.append({ speaker: "player", ...player, conversation });
        unheard = `${nameOf(speaker)} says ${quote(result.text)}`;
        [speaker, listener] = [listener, speaker];
      }
    } finally {
      await clear();
    }
  }

  const talk = lines();
  return {
    [Symbol.asyncIterator]: () => talk,
    join(text, player = "player") {
      joined.push({ text, player });
      cutIn?.abort();
    },
  };
}
