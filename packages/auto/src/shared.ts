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
const ofTheRuntime = [
  "model",
  "url",
  "apiKey",
  "backend",
  "store",
  "memory",
  "skills",
  "lua",
  "approve",
  "guard",
];

let shared: Promise<Auto> | undefined;
const characters = new WeakMap<Auto, Map<string, AgentDefinition>>();

/** Sets up the runtime behind `ask`, in place of any that it had. */
export function configure(options: AutoOptions = {}): Promise<Auto> {
  const next = dispose().then(() => createAuto(options));
  // A failure stands, or the next `ask` would quietly go to a backend that was not meant.
  shared = next;
  return next;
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
  const misplaced = ofTheRuntime.find((name) => name in options);
  if (misplaced) throw new CoreAIError("bad-request", `Give "${misplaced}" to configure(), not to ask().`);

  const ai = await (shared ?? configure());
  const known = characters.get(ai) ?? new Map<string, AgentDefinition>();
  const { id = "character", ...rest } = options;
  const last = known.get(id);
  const {
    instructions = last?.instructions ?? defaultInstructions,
    tools = last?.tools,
    state = last?.state,
    ...request
  } = rest;
  const definition = { id, instructions, tools, state };
  const agent = ai.agent(definition, { replace: true });
  characters.set(ai, known.set(id, definition));
  return agent.ask(text, request);
}
