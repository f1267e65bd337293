import { createRandom } from "../random.ts";
import { building } from "./families/building.ts";
import { castles } from "./families/castle.ts";
import { constraints } from "./families/constraints.ts";
import { dialogue } from "./families/dialogue.ts";
import { formulas } from "./families/formulas.ts";
import { integration } from "./families/integration.ts";
import { memory } from "./families/memory.ts";
import { playthroughs } from "./families/playthroughs.ts";
import { reasoning } from "./families/reasoning.ts";
import { skills } from "./families/skills.ts";
import { type Family, type Grade, type Group, grades, groups, type Scenario } from "./scenario.ts";

/** Raise it with any change to a scenario or to the scoring: scores of two versions do not compare. */
export const suiteVersion = 1;

const families: Record<Group, Record<string, Family>> = {
  building,
  formulas,
  reasoning,
  playthroughs,
  constraints,
  castle: castles,
  integration,
  dialogue,
  memory,
  skills,
};

export interface Task {
  group: Group;
  family: string;
  grade: Grade;
  seed: number;
}

export interface Selection {
  /** Each defaults to all. */
  groups?: readonly Group[];
  grades?: readonly Grade[];
  /** Repeat `n`, from 0, draws its scenarios and samples its replies with `seed + n`. */
  seed: number;
  repeats: number;
}

export function tasksOf(selection: Selection): Task[] {
  const among = <T>(all: readonly T[], wanted = all) => all.filter((each) => wanted.includes(each));
  return Array.from({ length: selection.repeats }, (_, repeat) => selection.seed + repeat).flatMap((seed) =>
    among(groups, selection.groups).flatMap((group) =>
      Object.keys(families[group]).flatMap((family) =>
        among(grades, selection.grades).map((grade) => ({ group, family, grade, seed })),
      ),
    ),
  );
}

export function nameOf({ group, family, grade }: Omit<Task, "seed">): string {
  return `${group}/${family} (${grade})`;
}

export function createScenario(task: Task): Scenario {
  const family = families[task.group][task.family] as Family;
  const random = createRandom(`${nameOf(task)} ${task.seed}`);
  return family({ ...random, by: (...three) => three[grades.indexOf(task.grade)] as (typeof three)[0] });
}
