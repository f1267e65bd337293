import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { CoreAIError, type Json, type JsonSchema } from "@coreai/core";
import { messageOf } from "@coreai/tools";
import { z } from "zod";

export interface SceneTool {
  name: string;
  description: string;
  effect: "read" | "write" | "dangerous";
  input?: JsonSchema;
  choices?: Record<string, (string | number)[]>;
  /** What the tool returns. */
  result?: Json;
}

export interface SceneLine {
  /** Groups lines in the report. */
  kind: string;
  say: string;
  calls: { name: string; input: Record<string, Json> }[];
  /** The speech must hold one of these. */
  mentions?: string[];
  before: { speaker: "player" | "agent"; text: string }[];
}

/** One character, its tools, and lines that a player says, each in a new conversation. */
export interface Scene {
  name: string;
  lore?: string;
  instructions: string;
  tools: SceneTool[];
  lines: SceneLine[];
}

const maxBytes = 5_000_000;
const keyword = <const Word extends string>(...words: Word[]) =>
  z.string().trim().toLowerCase().pipe(z.enum(words));
const fields = z.record(z.string(), z.json());

const sceneSchema = z.object({
  lore: z.string().optional(),
  instructions: z.string(),
  tools: z.array(
    z.strictObject({
      name: z.string().trim(),
      description: z.string(),
      effect: keyword("read", "write", "dangerous").default("write"),
      input: fields.optional(),
      choices: z.record(z.string(), z.array(z.union([z.string(), z.number()]))).optional(),
      result: z.json().optional(),
    }),
  ),
  lines: z
    .array(
      z.strictObject({
        kind: z.string().trim().toLowerCase().default("line"),
        say: z.string().trim().min(1),
        calls: z.array(z.strictObject({ name: z.string().trim(), input: fields.default({}) })),
        mentions: z.array(z.union([z.string().trim(), z.number().transform(String)])).optional(),
        before: z
          .array(z.strictObject({ speaker: keyword("player", "agent"), text: z.string() }))
          .default([]),
      }),
    )
    .min(1),
});

/** Throws `bad-request`, with the place of the fault, for a file that is not a scene. */
export async function readScene(path: string): Promise<Scene> {
  const fault = (text: string) => new CoreAIError("bad-request", `The scene ${path} ${text}`);
  const { size } = await stat(path).catch(() => Promise.reject(fault("does not exist. Check the path.")));
  if (size > maxBytes) throw fault(`is larger than ${maxBytes / 1e6} MB. Split it.`);

  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
  } catch (error) {
    throw fault(`cannot be read as JSON in UTF-8: ${messageOf(error)}`);
  }
  const { data, error } = sceneSchema.safeParse(json);
  if (!data) {
    const problems = error.issues.map(
      (issue) => `${z.core.toDotPath(issue.path) || "the top"}: ${issue.message}`,
    );
    throw fault(`has a fault at ${problems.slice(0, 3).join("; ")}.`);
  }
  const names = data.tools.map((tool) => tool.name);
  for (const { say, calls } of data.lines) {
    const stray = calls.find((call) => !names.includes(call.name));
    if (stray) throw fault(`expects "${stray.name}" for "${say}", but its tools are: ${names.join(", ")}.`);
  }
  return { name: basename(path, ".json"), ...data } as Scene;
}
