import { z } from "zod";
import { readJson } from "../read-json.ts";

/** One long conversation between two people, and questions about it. */
export interface Dialogue {
  lines: { id: string; speaker: string; text: string; at: number }[];
  /** `evidence` is the ids of the lines that hold the answer. */
  questions: { text: string; category: number; evidence: string[] }[];
}

const maxBytes = 50_000_000;
/** LoCoMo's questions of this category have no answer in the conversation. */
const adversarial = 5;

/** LoCoMo writes some ids as "D30:05" or "D:11:26", and some lists of them as one string. */
const idsIn = (text: string) =>
  Array.from(
    text.matchAll(/D:?(\d+): ?(\d+)/gi),
    ([, session, line]) => `D${Number(session)}:${Number(line)}`,
  );

const sessionKey = z.string().regex(/^session_\d+$/);
const lines = z.array(
  z.object({
    speaker: z.string().trim().min(1),
    dia_id: z.string(),
    text: z.string(),
    blip_caption: z.string().nullish(),
  }),
);
const timeOf = (text: unknown) =>
  Date.parse(
    `${String(text)
      .trim()
      .replace(/^(.+) on (.+)$/i, "$2 $1")} UTC`,
  );

const sample = z
  .object({
    conversation: z.looseRecord(sessionKey, lines),
    qa: z.array(
      z.object({
        question: z.string(),
        evidence: z.array(z.string()).default([]),
        category: z.coerce.number().default(0),
      }),
    ),
  })
  .transform(({ conversation, qa }, context): Dialogue => {
    const sessions = Object.keys(conversation).filter((key) => sessionKey.safeParse(key).success);
    const all = sessions.sort(new Intl.Collator("en", { numeric: true }).compare).flatMap((session) => {
      const path = ["conversation", `${session}_date_time`];
      const at = timeOf(conversation[`${session}_date_time`]);
      if (Number.isNaN(at))
        context.addIssue({
          code: "custom",
          path,
          message: 'expected a time such as "1:56 pm on 8 May, 2023"',
        });
      return (conversation[session] ?? []).map(({ speaker, dia_id, text, blip_caption }) => ({
        id: idsIn(dia_id)[0] ?? dia_id,
        speaker,
        text: `${speaker}: ${text.trim()}${blip_caption ? ` [${blip_caption}]` : ""}`,
        at,
      }));
    });
    const ids = new Set(all.map(({ id }) => id));
    const questions = qa.flatMap(({ question, evidence, category }) => {
      const named = [...new Set(evidence.flatMap((each) => (ids.has(each) ? each : idsIn(each))))].filter(
        (id) => ids.has(id),
      );
      return named.length > 0 && category !== adversarial
        ? { text: question, category, evidence: named }
        : [];
    });
    return { lines: all, questions };
  });

/** Reads a file in LoCoMo's format. A question with no line as its evidence is left out. */
export function readDialogues(path: string): Promise<Dialogue[]> {
  const samples = z
    .array(sample)
    .refine(
      (all) => all.some(({ questions }) => questions.length > 0),
      "no question names a line as its evidence",
    );
  return readJson(
    path,
    "file",
    z.preprocess((json) => [json].flat(), samples),
    maxBytes,
  );
}
