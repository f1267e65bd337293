import type { Tool } from "@coreai/core";
import { scoreTexts, termsOf, WordIndex } from "@coreai/search";
import { valuesOf } from "@coreai/tools";
import type { ReadySkill } from "./skill.ts";

/** A tool that a text may ask for, or a skill that has no tools. */
export interface Find {
  skill: ReadySkill;
  tool: Tool | undefined;
  score: number;
}

const inWords = (name: string) => name.replace(/[_-]|(?<=[a-z])(?=[A-Z])/g, " ");

function textOf({ name, description, input, choices }: Tool): string {
  const fields = Object.entries(input.properties ?? {}).flatMap(([field, schema]) => {
    const listed = choices[field];
    const values = Array.isArray(listed) ? listed : (valuesOf(schema.items ?? schema) ?? []);
    return [field, schema.description ?? "", ...values.slice(0, 100)];
  });
  return inWords([name, name, description, ...fields].join(" "));
}

/** Finds tools by the words of a line, with no model. */
export class Finder {
  readonly #entries: (Omit<Find, "score"> & { place: number })[];
  readonly #ofTools = new WordIndex();
  readonly #ofSkills = new WordIndex();

  constructor(skills: readonly ReadySkill[]) {
    this.#entries = skills.flatMap((skill, place) =>
      (skill.tools.length > 0 ? skill.tools : [undefined]).map((tool) => ({ skill, tool, place })),
    );
    const about = ({ name, description }: ReadySkill) => `${inWords(name)} ${description}`;
    for (const [place, skill] of skills.entries())
      this.#ofSkills.add(place, `${about(skill)} ${skill.instructions.slice(0, 2000)}`);
    for (const [id, { skill, tool }] of this.#entries.entries())
      this.#ofTools.add(id, tool ? textOf(tool) : about(skill));
  }

  /** The best first. A score is about the share of the text's words that match. */
  find(text: string): Find[] {
    const terms = [...new Set(termsOf(text))].filter((term) => !/^\d+$/.test(term));
    const [ofTools, ofSkills] = [scoreTexts(terms, this.#ofTools), scoreTexts(terms, this.#ofSkills)];
    const asksForFacts =
      /^\W*(?:what|which|who|where|when|how|is|are|does|do i|did|tell|list|show|check)\b/i.test(text);
    const finds = this.#entries.flatMap(({ skill, tool, place }, id) => {
      const fit = (tool?.effect === "read") === asksForFacts ? 1 : 0.7;
      const score = ((ofTools.get(id) ?? 0) + 0.4 * (ofSkills.get(place) ?? 0)) * (tool ? fit : 1);
      return score > 0 ? { skill, tool, score } : [];
    });
    return finds.sort((a, b) => b.score - a.score);
  }

  /** The tool with this name, in the first skill that has it. */
  named(name: string): Find | undefined {
    const entry = this.#entries.find(({ tool }) => tool?.name === name);
    return entry && { ...entry, score: 1 };
  }
}
