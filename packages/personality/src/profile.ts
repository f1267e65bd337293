import { commaList, fields, filled, keyword, list, shorthand, suggest, text } from "@coreai/documents";
import { z } from "zod";

export interface Stage {
  name: string;
  /** The mean of trust and favour at which it begins. */
  from: number;
  /** What the character is told. */
  manner?: string;
}

export interface Goal {
  id: string;
  text: string;
  motive?: string;
  /** Each from 0 to 1. */
  importance: number;
  urgency: number;
  /** The game's time. Its urgency rises to 1 over the hour before. */
  due?: number;
  state: "active" | "blocked" | "paused" | "completed" | "retired";
}

export interface Remark {
  /** What it speaks of, as in "the weather". */
  about: string;
  /** Defaults to 300. */
  cooldownSeconds?: number;
  /** The least stage at which it is made. */
  stage?: string;
  /** With these it acts too. */
  tools?: string[];
}

/** One character's nature. It comes from the running code, so a patch reaches old saves. */
export interface Profile {
  /** Toward someone new, from 0 to 100. Each defaults to 50. */
  trust?: number;
  favour?: number;
  /** Scales what an event does. Defaults to 1. */
  sensitivity?: number;
  /** In which a mood halves. Defaults to 300. */
  moodSeconds?: number;
  stages?: Stage[];
  /** Not in the prompt until the player has reached the stage. */
  secrets?: { text: string; stage: string }[];
  /** What it holds true at the start, by topic. */
  beliefs?: Record<string, string>;
  goals?: (string | (Partial<Goal> & { text: string }))[];
  remarks?: (string | Remark)[];
  /** Between any two remarks, and after talk. Defaults to 30. */
  cooldownSeconds?: number;
  /** From and until which hour of the game's day it makes no remark. */
  quietHours?: [number, number];
  /** Keeps a line of its thoughts each time that it thinks. */
  diary?: boolean;
  /** As `diary`, and the latest thought reaches its prompt. */
  reflection?: boolean;
}

export const defaultStages: readonly Stage[] = [
  { name: "enemy", from: 0, manner: "You hate this player. You are cold and hostile, and refuse to help." },
  { name: "wary", from: 25, manner: "You dislike this player. You are curt and suspicious." },
  { name: "stranger", from: 42 },
  { name: "acquaintance", from: 58, manner: "You like this player a little." },
  { name: "friend", from: 68, manner: "This player is your friend. You are warm, and glad to help." },
  {
    name: "close",
    from: 82,
    manner: "This player is your dearest friend. You are warm and open, and would do anything for them.",
  },
];

export const goalStates = ["active", "blocked", "paused", "completed", "retired"] as const;

const number = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  z.preprocess(
    (value) => (typeof value === "string" && value.trim() ? Number(value) : value),
    z.number().min(least).max(most),
  );
const flag = z.union([z.boolean(), z.stringbool()]);

export const goalFields = {
  id: text().optional(),
  text: text(),
  motive: text().optional(),
  importance: number(0, 1).optional(),
  urgency: number(0, 1).optional(),
  due: number(0).optional(),
  state: keyword(...goalStates).optional(),
} as Record<keyof Goal, z.ZodType>;

/** As a writer would put a profile. `gates` gives the least stage for each of some tools. */
export const writtenProfile: z.ZodType<Profile & { gates?: Record<string, string> }> = fields({
  trust: number(0, 100).optional(),
  favour: number(0, 100).optional(),
  sensitivity: number(0, 10).optional(),
  moodSeconds: number(1).optional(),
  stages: list(fields({ name: text(), from: number(0, 100), manner: text().optional() })).optional(),
  secrets: list(fields({ text: text(), stage: text() })).optional(),
  gates: filled(z.record(z.string(), text())),
  beliefs: z.record(z.string(), text()).optional(),
  goals: list(shorthand("text", fields(goalFields))).optional(),
  remarks: list(
    shorthand(
      "about",
      fields({
        about: text(),
        cooldownSeconds: number(0).optional(),
        stage: filled(text()),
        tools: commaList(text()).optional(),
      }),
    ),
  ).optional(),
  cooldownSeconds: number(0).optional(),
  quietHours: commaList(number(0, 24))
    .refine(({ length }) => length === 2, "Give two hours, such as [22, 6].")
    .optional(),
  diary: flag.optional(),
  reflection: flag.optional(),
}) as z.ZodType<Profile>;

export type Fault = (path: readonly PropertyKey[], message: string) => Error;

/** A profile with its defaults. */
export interface Nature
  extends Required<Omit<Profile, "goals" | "remarks" | "quietHours">>,
    Pick<Profile, "quietHours"> {
  goals: Goal[];
  remarks: Remark[];
}

export const toGoal = (goal: Partial<Goal> & { text: string }): Goal => ({
  id: goal.text,
  importance: 0.5,
  urgency: 0.5,
  state: "active",
  ...goal,
});

/** Throws what `fault` makes for a stage that there is not. */
export function rankOf(stages: readonly Stage[], name: string, fault: (message: string) => Error): number {
  const rank = stages.findIndex((stage) => stage.name.toLowerCase() === name.toLowerCase());
  if (rank < 0)
    throw fault(
      `There is no stage "${name}". ${suggest(
        name,
        stages.map((stage) => stage.name),
      )}`,
    );
  return rank;
}

export function readProfile(
  written: unknown,
  base: Partial<Nature>,
  fault: Fault,
): Nature & { gates: Record<string, string> } {
  const { data, error } = writtenProfile.safeParse(written);
  if (!data) throw fault(error?.issues[0]?.path ?? [], error?.issues[0]?.message ?? "");
  const given = { ...base, ...data } as Partial<Nature> & typeof data;
  const stages = (given.stages?.length ? given.stages : defaultStages).toSorted((a, b) => a.from - b.from);
  const nature = {
    ...{
      trust: 50,
      favour: 50,
      sensitivity: 1,
      moodSeconds: 300,
      cooldownSeconds: 30,
      diary: false,
      reflection: false,
    },
    ...{ secrets: [], beliefs: {}, gates: {}, remarks: [] },
    ...given,
    stages,
    goals: (given.goals ?? []).map(toGoal),
  };
  const check = (stage: string | undefined, ...path: PropertyKey[]) =>
    stage === undefined || rankOf(stages, stage, (message) => fault(path, message));
  for (const [index, { stage }] of nature.secrets.entries()) check(stage, "secrets", index, "stage");
  for (const [index, { stage }] of nature.remarks.entries()) check(stage, "remarks", index, "stage");
  for (const [tool, stage] of Object.entries(nature.gates)) check(stage, "gates", tool);
  return nature;
}
