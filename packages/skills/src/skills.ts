import { CoreAIError, type Extension, type JsonSchema, type Step, type Tool, tool } from "@coreai/core";
import { matchName } from "@coreai/tools";
import { catalogueOf, notesOf } from "./describe.ts";
import { Finder } from "./finder.ts";
import { calledSince, likelyFor } from "./likely.ts";
import { type ReadySkill, readySkills, type Skill } from "./skill.ts";

export interface SkillsOptions {
  /** How many skills stay loaded through a compaction: those used last. Defaults to 4. */
  keep?: number;
}

export interface Skills extends Extension {
  readonly names: readonly string[];
  /** The same, with only these skills. */
  pick(names: readonly string[]): Skills;
}

const reader = "read_skill";
const dispatcher = "use_tool";
/** Of the skills that a line may need, this many are loaded unasked. */
const maxUnasked = 2;

/** The prompt holds a short catalogue. A skill's instructions and tools are appended when a line needs them. */
export function createSkills(skills: readonly Skill[], options: SkillsOptions = {}): Skills {
  const { keep = 4 } = options;
  if (!(keep >= 1)) throw new CoreAIError("bad-request", '"keep" must be a number of at least 1.');
  const ready = readySkills(skills);
  const names = ready.map(({ name }) => name);
  const finder = new Finder(ready);
  const named = (name: string) => ready[names.indexOf(matchName(name, names) ?? "")];
  const lookUp = (wanted: string) =>
    named(wanted) ?? finder.named(wanted)?.skill ?? finder.find(wanted)[0]?.skill;

  /** The skills that this turn has read or called so far. */
  function usedIn({ messages }: Step): ReadySkill[] {
    const line = messages.findLastIndex(({ role }) => role === "user");
    const calls = messages
      .slice(line)
      .flatMap((message) => (message.role === "assistant" ? message.calls : []));
    const read = calls.flatMap(
      ({ name, input }) =>
        (name === reader && lookUp(String((input as { name?: string } | null)?.name ?? ""))) || [],
    );
    return [...read, ...calledSince(messages, line, finder).map(({ skill }) => skill)];
  }

  return {
    name: "skills",
    names,
    tools: fixedTools(lookUp),
    // Two skills may share a tool.
    deferred: {
      tools: [...new Set(ready.flatMap((skill) => skill.tools))],
      dispatcher,
      catalogue: catalogueOf(ready),
    },

    async beforeStep(step) {
      const likely = likelyFor(step, finder, dispatcher);
      const unasked = [...new Set(likely.map(({ skill }) => skill))].slice(0, maxUnasked).reverse();
      const needed = [...unasked, ...usedIn(step)];
      const earlier = step.subjects.flatMap(
        (subject) => (subject.startsWith("skill ") && named(subject.slice(6))) || [],
      );
      const latestFirst = [...new Set([...earlier, ...needed].reverse())];
      const loaded = latestFirst.slice(0, Math.max(keep, new Set(needed).size)).reverse();
      const { agent, player, conversation } = step;
      const notes = await Promise.all(loaded.map((skill) => notesOf(skill, { agent, player, conversation })));
      return { notes: notes.flat(), likely: likely.flatMap((find) => find.tool?.name ?? []) };
    },

    pick(wanted) {
      const unknown = wanted.find((name) => !named(name));
      if (unknown !== undefined)
        throw new CoreAIError(
          "bad-request",
          `There is no skill "${unknown}". Use one of: ${names.join(", ")}.`,
        );
      return createSkills([...new Set(wanted.map(named))] as ReadySkill[], options);
    },
  };
}

function fixedTools(lookUp: (wanted: string) => ReadySkill | undefined): Tool[] {
  const takes = (properties: Record<string, JsonSchema>): JsonSchema => ({
    type: "object",
    properties,
    required: Object.keys(properties).slice(0, 1),
  });
  return [
    tool({
      name: reader,
      description: "Load a skill and its tools.",
      effect: "read",
      optional: true,
      input: takes({ name: { type: "string" } }),
      run({ name }) {
        const skill = lookUp(String(name));
        if (!skill) throw new Error("No skill fits that. Name one from the list, or another topic.");
        return `The skill ${skill.name} is loaded. Its notes tell how to use it.`;
      },
    }),
    tool({
      name: dispatcher,
      description: "Call a tool of a skill.",
      optional: true,
      input: takes({ tool: { type: "string" }, input: { type: "object", additionalProperties: true } }),
      // The runtime unwraps a model's call, so this runs only for one that names no tool or this one.
      run() {
        throw new Error("Name one of a skill's tools.");
      },
    }),
  ];
}
