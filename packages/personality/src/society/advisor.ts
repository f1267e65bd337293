import { type AgentDefinition, quote, type Runtime, type Tool, type TurnRequest, tool } from "@coreai/core";
import { onlyReads } from "@coreai/tools";
import { z } from "zod";
import { bad } from "../mind.ts";

export interface Specialist extends Pick<AgentDefinition, "id" | "instructions" | "state"> {
  /** For the planner: what it knows about. */
  description: string;
  /** It gets only the reads. */
  tools?: readonly Tool[];
}

export interface Advice {
  advice: string;
  /** Whether the verifier found that the reports bear it out. */
  supported: boolean;
  reports: { specialist: string; text: string }[];
}

export interface Advisor {
  advise(question: string, request?: Pick<TurnRequest, "player" | "signal" | "priority">): Promise<Advice>;
  /** `ask_advisor`, a read. Its turns count toward `limits.toolMs`. */
  readonly tool: Tool;
}

const maxAsked = 4;

/** A planner picks up to four specialists, drafts advice from their reports, and a verifier checks it. None of them can write. */
export function createAdvisor(
  ai: Runtime,
  { id = "advisor", specialists }: { id?: string; specialists: readonly Specialist[] },
): Advisor {
  if (!specialists?.length) throw bad('An advisor needs "specialists".');
  const team = new Map(
    specialists.map(({ id: own, instructions, state, tools = [] }) => [
      own,
      ai.agent({ id: `${id}-${own}`, instructions, state, tools: onlyReads(tools), maxSentences: 3 }),
    ]),
  );
  const roster = specialists.map((each) => `${each.id}: ${each.description}`).join("\n");
  const planner = ai.agent({
    id: `${id}-planner`,
    instructions: `You give advice, with the help of these specialists.\n${roster}`,
    maxSentences: 3,
  });
  const verifier = ai.agent({
    id: `${id}-verifier`,
    instructions: "You check that advice follows from the reports, and adds no fact of its own.",
  });
  const plan = z.object({
    ask: z
      .array(z.enum([...team.keys()]))
      .min(1)
      .max(maxAsked),
  });

  const advise: Advisor["advise"] = async (question, given) => {
    const request = { ...given, record: false };
    const { value } = await planner.ask(`Which specialists should answer ${quote(question)}`, {
      ...request,
      output: plan,
    });
    const reports = await Promise.all(
      [...new Set(value.ask)].map(async (specialist) => ({
        specialist,
        text: (await team.get(specialist)?.ask(question, request))?.text ?? "",
      })),
    );
    const brief = [
      `Question: ${quote(question)}`,
      ...reports.map(({ specialist, text }) => `${specialist} reports: ${quote(text)}`),
    ].join("\n");
    const { text: advice } = await planner.ask(`${brief}\nWhat do you advise?`, request);
    const verdict = await verifier.ask(`${brief}\nAdvice: ${quote(advice)}`, {
      ...request,
      output: z.object({ supported: z.boolean() }),
    });
    return { advice, supported: verdict.value.supported, reports };
  };

  return {
    advise,
    tool: tool({
      name: "ask_advisor",
      description: "Get advice on a hard question. It changes nothing.",
      effect: "read",
      input: z.object({ question: z.string() }),
      async run({ question }, { player, signal }) {
        const { advice, supported } = await advise(question, { player, signal });
        return supported ? advice : `${advice} The reports do not bear this out.`;
      },
    }),
  };
}
