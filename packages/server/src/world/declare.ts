import { type Bindings, bindCharacter, parseCharacter } from "@coreai/characters";
import type { AgentDeclaration, Situation, ToolDeclaration } from "@coreai/client/protocol";
import { type AgentDefinition, type Extension, type Scope, type Tool, tool } from "@coreai/core";
import { badRequest } from "../faults.ts";
import type { ServerOptions } from "../options.ts";
import type { Orders } from "../socket/orders.ts";
import type { Told } from "./situation.ts";

/** An ordinary tool, whose `run` waits for the host. */
function remoteTool(declaration: ToolDeclaration, orders: Orders, told: Told): Tool {
  const { name } = declaration;
  const declared = tool({
    ...declaration,
    when: () => !orders.ended && told.offers(name),
    async run(input, { callId, signal, agent, player, conversation }) {
      const call = { id: callId, name, input };
      const { value = null, error, line } = await orders.run(call, { agent, player, conversation }, signal);
      if (error !== undefined) throw new Error(error);
      return { line, toJSON: () => value };
    },
    say: ({ line }) => line,
  });
  return {
    ...declared,
    // Which fields have choices is known only from what the host sends.
    get choices() {
      return told.choicesOf(name);
    },
  };
}

/** Throws for choices that would never apply, since a slip in a name would leave a field unchecked. */
export function checkSituation(
  { choices = {}, unavailable = [] }: Situation,
  tools: readonly ToolDeclaration[],
): void {
  for (const name of [...Object.keys(choices), ...unavailable]) {
    const declared = tools.find((each) => each.name === name);
    if (!declared) throw badRequest(`The host has declared no tool "${name}" for this agent.`);
    const fields = Object.keys(declared.input?.properties ?? {});
    const stray = Object.keys(choices[name] ?? {}).find((field) => !fields.includes(field));
    if (stray)
      throw badRequest(`"${name}" has no field "${stray}". Its fields are: ${fields.join(", ") || "none"}.`);
  }
}

export interface Surroundings extends Pick<ServerOptions, "characters"> {
  told: Told;
  memory: Extension;
  orders?: Orders;
}

export function definitionOf(
  { agent: id, character: text, tools: declared = [], memory: remembers, ...own }: AgentDeclaration,
  { characters = [], told, memory, orders }: Surroundings,
): AgentDefinition & { greeting?: string } {
  if (declared.length > 0 && !orders) throw badRequest("Tools need a WebSocket, over which they are called.");
  const tools = declared.map((each) => remoteTool(each, orders as Orders, told));

  if (text === undefined && own.instructions !== undefined) {
    const state = ({ player }: Scope) => {
      const given = told.stateFor(player);
      if (typeof given !== "object") return given;
      return Object.entries(given)
        .map(([name, value]) => `${name}: ${value}.`)
        .join(" ");
    };
    return { ...own, id, instructions: own.instructions, tools, state, use: remembers ? [memory] : [] };
  }

  const loaded = characters.find(({ character }) => character.id === id);
  const character = text === undefined ? loaded?.character : parseCharacter(text, id);
  if (!character) {
    const known = characters.map(({ character }) => character.id).join(", ") || "none";
    throw badRequest(
      `Give "${id}" its "instructions" or a "character". The server's characters are: ${known}.`,
    );
  }
  const given: Bindings = loaded?.bindings ?? {};
  const definition = bindCharacter(character, {
    ...given,
    // Of two with one name, the first is bound.
    tools: [...tools, ...(given.tools ?? [])],
    state: (scope) => told.stateFor(scope.player) ?? given.state?.(scope),
    use: [...(given.use ?? []), ...(remembers === false ? [] : [memory])],
  });
  return { ...definition, ...own, id, greeting: character.greeting };
}
