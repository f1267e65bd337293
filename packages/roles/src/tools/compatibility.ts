import { CoreAIError, type Tool, tool } from "@coreai/core";
import { listChoices, matchValue } from "@coreai/tools";
import { z } from "zod";

export interface CompatibilityRule {
  /** Ingredients or their kinds. Each must be met by another ingredient. */
  mix: readonly string[];
  /** 0 forbids the mix, 1 is plain, and more is better. */
  score: number;
  reason: string;
}

export interface Verdict {
  compatible: boolean;
  /** The product of the scores of the rules that apply. */
  score: number;
  reasons: string[];
}

export interface Compatibility {
  /** Throws for an ingredient that it does not know. */
  check(ingredients: readonly string[]): Verdict;
  readonly tool: Tool;
}

const maxIngredients = 8;

/** `kinds` lists what each ingredient counts as, such as `{ iron: ["metal"] }`. */
export function createCompatibility(
  kinds: Readonly<Record<string, readonly string[]>>,
  rules: readonly CompatibilityRule[],
): Compatibility {
  const bad = (message: string) => new CoreAIError("bad-request", message);
  const names = Object.keys(kinds);
  const terms = new Set(Object.entries(kinds).flat(2));
  for (const { mix, score } of rules) {
    const stray = mix.find((term) => !terms.has(term));
    if (stray !== undefined) throw bad(`A rule names "${stray}", which is no ingredient or kind.`);
    if (!(score >= 0 && Number.isFinite(score)))
      throw bad(`The rule for ${mix.join(" and ")} needs a score of at least 0.`);
  }
  const meets = ([term, ...rest]: readonly string[], left: readonly string[]): boolean =>
    term === undefined ||
    left.some(
      (name, index) =>
        (name === term || kinds[name]?.includes(term)) && meets(rest, left.toSpliced(index, 1)),
    );

  function check(written: readonly string[]): Verdict {
    if (written.length > maxIngredients) throw bad(`A mix may have ${maxIngredients} ingredients.`);
    const ingredients = written.map((each) => {
      const name = matchValue(each, names);
      if (name === undefined) throw bad(`"${each}" is not an ingredient. They are: ${listChoices(names)}.`);
      return name;
    });
    const applying = rules.filter(({ mix }) => meets(mix, ingredients));
    const score = applying.reduce((product, rule) => product * rule.score, 1);
    const reasons = applying.filter((rule) => score > 0 || rule.score === 0).map(({ reason }) => reason);
    return { compatible: score > 0, score, reasons };
  }

  return {
    check,
    tool: tool({
      name: "check_ingredients",
      description: "Check whether ingredients go together.",
      effect: "read",
      input: z.object({ ingredients: z.array(z.string()).min(2).max(maxIngredients) }),
      choices: { ingredients: names },
      run: ({ ingredients }) => check(ingredients),
    }),
  };
}
