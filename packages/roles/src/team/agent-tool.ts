import {
  type Agent,
  type CoreAIError,
  describeOutcome,
  type Effect,
  type SchemaSource,
  type SettledCall,
  type Tool,
  tool,
} from "@coreai/core";
import { z } from "zod";

export interface AgentToolOptions {
  name: string;
  description: string;
  /** Asks for a value of this shape in place of speech. */
  output?: SchemaSource;
  /** Defaults to `write`. With `read` the other agent gets no tools but those in `tools`. */
  effect?: Effect;
  /** The names of the only tools that the other agent may use. */
  tools?: readonly string[];
}

const reportOf = (calls: readonly SettledCall[]) =>
  calls.map(({ name, outcome }) => `${name}: ${describeOutcome(outcome)}`);

/**
 * Lets one agent ask another, in a conversation apart from the other's own with the player. A cycle
 * or a depth past 4 is refused at once. A function gives an agent that is made later.
 */
export function agentTool(agent: Agent | (() => Agent), options: AgentToolOptions): Tool {
  const { name, description, output, effect, tools = effect === "read" ? [] : undefined } = options;
  return tool({
    name,
    description,
    effect,
    delegates: true,
    input: z.object({ request: z.string().min(1) }),
    async run({ request }, { agent: asker, player, conversation, signal }) {
      const asked = typeof agent === "function" ? agent() : agent;
      const audience = { player, conversation: JSON.stringify([asker, conversation]) };
      const { text, value, calls } = await asked
        .ask(request, { ...audience, output, tools, signal })
        .catch((error: CoreAIError) => {
          if (!error.calls?.length) throw error;
          throw new Error(`${error.message} Before that: ${reportOf(error.calls).join(" ")}`, {
            cause: error,
          });
        });
      // What it says it did is no proof.
      const answer = output ? value : text;
      return calls.length > 0 ? { answer, actions: reportOf(calls) } : answer;
    },
  });
}
