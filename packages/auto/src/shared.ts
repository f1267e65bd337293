import {
  type AgentDefinition,
  CoreAIError,
  type SchemaSource,
  type Tool,
  type TurnRequest,
  type TurnResult,
} from "@coreai/core";
import type { Infer } from "@coreai/tools";
import { type Auto, type AutoOptions, createAuto } from "./auto.ts";

export interface AskOptions<Output extends SchemaSource | undefined = undefined>
  extends Omit<TurnRequest<Output>, "tools">,
    Partial<Pick<AgentDefinition, "id" | "instructions" | "state">> {
  tools?: readonly Tool[];
}

const defaultInstructions = "You are a helpful character in a game.";
/** A `deny` or a `guard` that was passed over would leave a game open. */
const ofTheRuntime: Record<keyof AutoOptions, true> = {
  ...{ model: true, url: true, apiKey: true, backend: true, routes: true, prices: true },
  ...{ store: true, lore: true, clock: true, retry: true, limits: true },
  ...{ isShared: true, approve: true, deny: true, guard: true, memory: true, skills: true, lua: true },
};

let shared: Promise<Auto> | undefined;
const characters = new WeakMap<Auto, Map<string, AgentDefinition>>();

/** Sets up the runtime behind `ask`, in place of any that it had. */
export function configure(options: AutoOptions = {}): Promise<Auto> {
  const next = dispose().then(async () => withCharacters(await createAuto(options)));
  // A failure stands, or the next `ask` would quietly go to a backend that was not meant.
  shared = next;
  return next;
}

/** Notes each agent as it is defined, whether by the game or by `ask`. */
function withCharacters(auto: Auto): Auto {
  const known = new Map<string, AgentDefinition>();
  const ai: Auto = {
    ...auto,
    agent(definition, options) {
      const agent = auto.agent(definition, options);
      known.set(definition.id, definition);
      return agent;
    },
  };
  characters.set(ai, known);
  return ai;
}

/** Frees the runtime behind `ask`. The next `ask` starts afresh. */
export async function dispose(): Promise<void> {
  const ended = shared?.catch(() => undefined);
  shared = undefined;
  await (await ended)?.dispose();
}

/** Answers a line. A character, by its `id`, keeps its conversation, and its instructions and tools until others are given. */
export async function ask<Output extends SchemaSource | undefined = undefined>(
  text: string,
  options: AskOptions<Output> = {},
): Promise<TurnResult<Output extends undefined ? undefined : Infer<Output>>> {
  const misplaced = Object.keys(options).find((name) => Object.hasOwn(ofTheRuntime, name));
  if (misplaced) throw new CoreAIError("bad-request", `Give "${misplaced}" to configure(), not to ask().`);

  const ai = await (shared ?? configure());
  const { id = "character", ...rest } = options;
  const last = characters.get(ai)?.get(id);
  const {
    instructions = last?.instructions ?? defaultInstructions,
    tools = last?.tools,
    state = last?.state,
    ...request
  } = rest;
  return ai.agent({ ...last, id, instructions, tools, state }, { replace: true }).ask(text, request);
}
