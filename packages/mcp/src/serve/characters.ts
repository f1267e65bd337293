import { type Agent, type Tool, tool } from "@coreai/core";
import { z } from "zod";

/** The outside agent is one more player: it has a conversation of its own with each character. */
export function characterTools(characters: readonly Agent[]): Tool[] {
  if (characters.length === 0) return [];
  const byId = new Map(characters.map((each) => [each.id, each]));
  const named = (id: string) => byId.get(id) as Agent;
  const choices = { character: [...byId.keys()] };
  const line = z.object({ character: z.string(), text: z.string().min(1) });

  return [
    tool({
      name: "ask_character",
      description: "Say a line to a character, as a player. Gives its reply and the calls that it made.",
      input: line,
      choices,
      delegates: true,
      async run({ character, text }, { player, signal }) {
        const { text: reply, calls, reason } = await named(character).ask(text, { player, signal });
        // A picture would fill the whole result.
        const made = calls.map(({ name, input, outcome }) => ({ name, input, ...outcome, image: undefined }));
        return { reply, calls: made, ...(reason !== "stop" && { reason }) };
      },
    }),
    tool({
      name: "notify_character",
      description: "Tell a character of an event in the world, in your conversation with it.",
      input: line,
      choices,
      run: ({ character, text }, { player }) => named(character).notify(text, { player }),
    }),
    tool({
      name: "reset_character",
      description: "Clear your conversation with a character.",
      input: z.object({ character: z.string() }),
      choices,
      run: ({ character }, { player }) => named(character).reset({ player }),
    }),
  ];
}
