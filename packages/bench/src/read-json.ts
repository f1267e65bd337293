import { readFile, stat } from "node:fs/promises";
import { CoreAIError } from "@coreai/core";
import { messageOf } from "@coreai/tools";
import { z } from "zod";

/** Throws `bad-request`, with the place of the fault, for a file that is not the `kind` that it should be. */
export async function readJson<T>(
  path: string,
  kind: string,
  schema: z.ZodType<T>,
  maxBytes: number,
  parse: (text: string) => unknown = JSON.parse,
): Promise<T> {
  const fault = (text: string) => new CoreAIError("bad-request", `The ${kind} ${path} ${text}`);
  const { size } = await stat(path).catch(() => Promise.reject(fault("does not exist. Check the path.")));
  if (size > maxBytes) throw fault(`is larger than ${maxBytes / 1e6} MB. Split it.`);

  let json: unknown;
  try {
    json = parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
  } catch (error) {
    throw fault(`cannot be read as JSON in UTF-8: ${messageOf(error)}`);
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const problems = error.issues.map(
    (issue) => `${z.core.toDotPath(issue.path) || "the top"}: ${issue.message}`,
  );
  throw fault(`has a fault at ${problems.slice(0, 3).join("; ")}.`);
}

/** As {@link readJson}, for a file with one value on each line. */
export function readJsonLines<T>(
  path: string,
  kind: string,
  schema: z.ZodType<T>,
  maxBytes: number,
): Promise<T[]> {
  return readJson(path, kind, z.array(schema), maxBytes, (text) =>
    text.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line)] : [])),
  );
}
