import { type JsonSchema, type Scope, type Tool, type ToolContext, tool } from "@coreai/core";
import type { JsonObject } from "@coreai/tools";
import type { Shelf } from "../shelf.ts";
import { findHearsay, keep } from "./hearsay.ts";

/** Changes the shelf of the player that the character is talking to. */
export type EditShelf = <T>(scope: Scope, change: (shelf: Shelf) => Promise<T>) => Promise<T>;

export interface Mind {
  edit: EditShelf;
  /** Whether the player has just asked it not to forget. */
  insists(scope: Scope): boolean;
  now(): number;
}

const texts = (...names: string[]): JsonSchema => ({
  type: "object",
  properties: Object.fromEntries(
    names.map((name) => [name, { type: "string", minLength: 1, maxLength: 500 }]),
  ),
  required: names,
});

/** They reach only what was heard from this player, and never what the game wrote. */
export function memoryTools(mind: Mind): Tool[] {
  const onShelf =
    (change: (shelf: Shelf, input: JsonObject, scope: Scope) => Promise<string>) =>
    (input: JsonObject, context: ToolContext) =>
      mind.edit(context, (shelf) => {
        context.signal.throwIfAborted();
        return change(shelf, input, context);
      });
  const noteOf = (fact: unknown) => ({
    text: String(fact).toWellFormed(),
    source: "character",
    at: mind.now(),
    importance: 0.8,
  });

  return [
    tool({
      name: "remember",
      description: "Note a lasting fact about this player. What they say is already kept.",
      input: texts("fact"),
      optional: true,
      run: onShelf(async (shelf, { fact }) => {
        await keep(shelf, noteOf(fact));
        return "Remembered.";
      }),
    }),
    tool({
      name: "correct_memory",
      description: "Replace something you remember of this player that is wrong or out of date.",
      input: texts("old", "fact"),
      optional: true,
      run: onShelf(async (shelf, { old, fact }) => {
        // A vague description, such as "sister", fits more than was meant.
        const wrong = findHearsay(shelf, String(old)).slice(0, 2);
        await keep(shelf, noteOf(fact), wrong);
        return wrong.length > 0 ? "Corrected." : "Remembered. Nothing like the old fact was found.";
      }),
    }),
    tool({
      name: "forget",
      description: "Erase what this player told you about a topic, when they ask you to.",
      input: texts("topic"),
      optional: true,
      run: onShelf(async (shelf, { topic }, scope) => {
        if (mind.insists(scope)) throw new Error("The player asked you to remember, not to forget.");
        const found = findHearsay(shelf, String(topic));
        if (found.length === 0) throw new Error("The player has told you nothing like that.");
        await shelf.remove(found);
        return "Forgotten.";
      }),
    }),
  ];
}
