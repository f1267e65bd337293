import { type AgentDefinition, type Tool, type ToolContext, tool } from "@coreai/core";
import type { Workshop } from "./workshop.ts";

/** Runs Lua as a mod of the agent that is calling, through `run_lua` and its checks. */
export async function writeMod({ call }: ToolContext, mod: string, code: string): Promise<void> {
  const outcome = await call("run_lua", { mod, code });
  if (outcome.status !== "ok") throw new Error(outcome.message);
}

/**
 * An agent that mods a game. A small model cannot write a whole mod, so it is shown only `shortcuts`,
 * which write the frame of one for it. A model with its own call format also sees `run_lua`.
 */
export function modder(
  workshop: Workshop,
  shortcuts: readonly Tool[],
): Pick<AgentDefinition, "tools" | "use"> {
  const { lua } = workshop;
  const undo = tool({
    name: "undo_change",
    description: "Undo or revert the last change.",
    examples: { "Undo it.": {}, "Put that back as it was.": {} },
    repeatable: true,
    run: () => workshop.undo(),
    say: (name) => `I took back the last change to ${name}.`,
  });
  const tools = lua.tools?.map((each) => ({ ...each, optional: true }));
  return { tools: [...shortcuts, undo], use: [{ ...lua, tools }] };
}
