import { fields } from "@coreai/documents";
import { bad, clamp, type Mind } from "./mind.ts";
import { type Goal, goalFields, toGoal } from "./profile.ts";
import type { Owner } from "./records.ts";

type Stored = (Partial<Goal> & { id: string })[];

const maxGoals = 50;
const loomsMs = 3_600_000;
const change = fields({ ...goalFields, text: goalFields.text.optional() });

const isOver = ({ state }: Partial<Goal>) => state === "completed" || state === "retired";

/** The character's own goals, or with a player those that concern that player alone. The most pressing come first. */
export function goalsOf({ records, natureOf, now }: Mind, owner: Owner): Goal[] {
  const goals = new Map(
    owner.player === undefined ? natureOf(owner.agent).goals.map((goal) => [goal.id, goal]) : [],
  );
  for (const stored of records.get<Stored>(owner, "goals") ?? []) {
    const { text, ...rest } = { ...goals.get(stored.id), ...stored };
    if (text) goals.set(stored.id, toGoal({ text, ...rest }));
  }
  const weightOf = ({ state, importance, urgency, due = Number.POSITIVE_INFINITY }: Goal) =>
    (state === "active" ? 2 : 0) +
    (importance + Math.max(urgency, clamp(1 - (due - now()) / loomsMs, 0, 1))) / 2;
  return [...goals.values()].sort((a, b) => weightOf(b) - weightOf(a));
}

/** Adds a goal, or changes the one with its id. Only the change is stored, so a patched profile still shows through. */
export function setGoal(mind: Mind, owner: Owner, written: Partial<Goal>): void {
  const { data, error } = change.safeParse(written);
  if (!data)
    throw bad(`A goal's "${error?.issues[0]?.path.join(".")}" is wrong. ${error?.issues[0]?.message}`);
  const given = JSON.parse(JSON.stringify(data)) as Partial<Goal>;
  const id = given.id ?? given.text;
  if (id === undefined || (!given.text && !goalsOf(mind, owner).some((goal) => goal.id === id)))
    throw bad(`There is no goal "${id}". Give a new one its "text".`);
  const all = mind.records.get<Stored>(owner, "goals") ?? [];
  const kept = [
    ...all.filter((goal) => goal.id !== id),
    { ...all.find((goal) => goal.id === id), ...given, id },
  ];
  const spare = kept.findIndex((goal) => goal.text && isOver(goal));
  if (kept.length > maxGoals && spare < 0)
    throw bad(`A character may have ${maxGoals} goals. Complete or retire one.`);
  mind.records.put(owner, "goals", kept.length > maxGoals ? kept.toSpliced(spare, 1) : kept);
  mind.emit({ type: "goal", ...owner });
}
