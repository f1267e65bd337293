import { CoreAIError, messageOf } from "@coreai/tools";
import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument as parseYaml,
  visit,
  type Document as Yaml,
} from "yaml";
import type { z } from "zod";
import { findName } from "./names.ts";
import { straightenQuotes, straightenYaml } from "./typed-text.ts";

type Path = readonly PropertyKey[];

/** A Markdown file with front matter, or a JSON file. Nothing in it is ever run. */
export interface Document {
  data: unknown;
  /** The Markdown after the front matter. */
  body: string;
  /** An error that names the file, and the line of the value at a path. */
  fault(path: Path, message: string): CoreAIError;
  /** Gives the data as the schema reads it, or throws its first faults. */
  read<T>(schema: z.ZodType<T>): T;
}

export const maxBytes = 5_000_000;
/** YAML is read a hundred times more slowly than JSON. */
const maxYamlChars = 300_000;
const maxAliases = 100;
const maxDepth = 40;
const fence = /^(?:-{3,}|[–—][–—-]*|\.{3})[ \t\u00a0]*$/m;

/** With LF for line ends, and no BOM. */
export function toText(source: string | Uint8Array, file: string): string {
  if (source.length > maxBytes)
    throw new CoreAIError("too-large", `${file} is larger than ${maxBytes / 1e6} MB.`);
  let text = "\0";
  try {
    text = typeof source === "string" ? source : new TextDecoder("utf-8", { fatal: true }).decode(source);
  } catch {}
  if (text.includes("\0"))
    throw new CoreAIError("bad-request", `${file} is not text in UTF-8. Save it with that encoding.`);
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

export function parseDocument(source: string | Uint8Array, file: string): Document {
  const text = toText(source, file);
  const isJson = /^\s*\{\s*["“}]/.test(text) || /\.json$/i.test(file);
  const { matter, body, linesBefore } = isJson
    ? { matter: straightenQuotes(text), body: "", linesBefore: 0 }
    : split(text, file);
  const lineAt = (offset: number) => linesBefore + matter.slice(0, offset).split("\n").length;
  const faultAt = (offset: number, message: string) =>
    new CoreAIError("bad-request", `${file}:${lineAt(offset)}: ${message}`);
  let tree: Yaml | undefined;
  const treeOf = () => {
    tree ??= parseYaml(matter.length > maxYamlChars ? "" : matter, {
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: "silent",
      merge: true,
      resolveKnownTags: false,
    });
    return tree;
  };
  const data = isJson ? readJson(matter, faultAt) : readYaml(treeOf(), matter, faultAt);
  if (isTooDeep(data)) throw faultAt(0, `This is nested more than ${maxDepth} deep, or holds itself.`);
  const fault = (path: Path, message: string) => faultAt(offsetOf(treeOf(), path), message);

  return {
    data,
    body,
    fault,
    read(schema) {
      const result = schema.safeParse(data, { reportInput: true });
      if (result.success) return result.data;
      const faults = result.error.issues.slice(0, 5).map(({ path, code, input, message }) => {
        const key = String(path.findLast((part) => typeof part === "string") ?? "the file");
        if (code === "invalid_type" && input === undefined) return fault(path, `"${key}" is missing.`);
        return fault(path, code === "custom" ? message : `${key}: ${message}`);
      });
      throw new CoreAIError("bad-request", faults.map(({ message }) => message).join("\n"));
    },
  };
}

type FaultAt = (offset: number, message: string) => CoreAIError;

function split(text: string, file: string): { matter: string; body: string; linesBefore: number } {
  const start = text.length - text.trimStart().length;
  const opening = fence.exec(text.slice(start));
  if (opening?.index !== 0) {
    // Read as instructions, these would give away every locked fact.
    const stray =
      /^(?:(?<=^-{3,9}\n)(?:name|id|description):|(?:tools|facts|tests|state|skills):[ \t]*(?:\[|\{|\n))/m.exec(
        text,
      );
    if (stray) {
      const line = text.slice(0, stray.index).split("\n").length;
      throw new CoreAIError(
        "bad-request",
        `${file}:${line}: These keys belong between two lines of ---, with nothing above the first.`,
      );
    }
    return { matter: "", body: text.trim(), linesBefore: 0 };
  }
  const rest = text.slice(start + opening[0].length);
  const closing = fence.exec(rest);
  const linesBefore = text.slice(0, start).split("\n").length - 1;
  if (!closing)
    throw new CoreAIError(
      "bad-request",
      `${file}:${linesBefore + 1}: The front matter has no closing line of ---.`,
    );
  if (closing.index > maxYamlChars)
    throw new CoreAIError("too-large", `${file} has over ${maxYamlChars} characters of front matter.`);
  return {
    matter: straightenYaml(rest.slice(0, closing.index)),
    body: rest.slice(closing.index + closing[0].length).trim(),
    linesBefore,
  };
}

function readJson(text: string, faultAt: FaultAt): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = messageOf(error);
    // V8 gives either a position, or the ten characters on each side of it.
    const around = text.indexOf(/, \.\.\."(.*)"(?:\.\.\.)? is not valid/s.exec(reason)?.[1] ?? "\0");
    throw faultAt(
      Number(/position (\d+)/.exec(reason)?.[1] ?? (around < 0 ? 0 : around + 10)),
      `This is not JSON: ${reason.replace(/\s+/g, " ")}`,
    );
  }
}

function readYaml(tree: Yaml, source: string, faultAt: FaultAt): unknown {
  const [error] = [...tree.errors, ...tree.warnings];
  const quoting = 'Put text in quotes if it has ": " or " #", or starts with a sign such as * or {.';
  if (error)
    throw faultAt(
      error.pos[0],
      `${error.message}. ${error.code === "TAB_AS_INDENT" ? "Use spaces." : `Check the indentation. ${quoting}`}`,
    );
  const anchors = new Set<string | undefined>();
  let aliases = 0;

  visit(tree, {
    Value(_, node) {
      anchors.add(node.anchor);
      const cut =
        isScalar(node) &&
        node.type === "PLAIN" &&
        node.range &&
        /^ +#(?:\S| +\d)/.test(source.slice(node.range[1], node.range[1] + 80));
      if (cut)
        throw faultAt(node.range?.[1] ?? 0, `The rest of this line would be read as a comment. ${quoting}`);
      const [only, ...more] = isMap(node) && node.flow ? node.items : [];
      if (only?.value === null && more.length === 0)
        throw faultAt(node.range?.[0] ?? 0, `Put this placeholder in quotes: "{${only.key}}".`);
      const keys = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        const at = (isNode(key) && key.range?.[0]) || 0;
        if (!isScalar(key)) throw faultAt(at, `A key must be a word. ${quoting}`);
        if (keys.size === keys.add(String(key.value)).size)
          throw faultAt(at, `"${key.value}" is given twice.`);
      }
    },
    Alias(_, node) {
      const at = node.range?.[0] ?? 0;
      if (!anchors.has(node.source)) throw faultAt(at, `Nothing is named "${node.source}". ${quoting}`);
      if (++aliases > maxAliases) throw faultAt(at, `There are over ${maxAliases} aliases.`);
    },
  });
  try {
    return tree.toJS({ maxAliasCount: maxAliases }) ?? {};
  } catch (cause) {
    throw faultAt(0, `Its aliases expand too far: ${messageOf(cause)}`);
  }
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > maxDepth || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}

/** Follows a path for as far as the file has it. */
function offsetOf(tree: Yaml, path: Path): number {
  let node: unknown = tree.contents;
  let offset = 0;
  for (const part of path) {
    let mark: unknown;
    if (isSeq(node) && typeof part === "number") mark = node = node.items[part];
    else if (isMap(node) && typeof part === "string") {
      const pair = node.items.findLast(({ key }) => findName(String(key), [part]));
      if (pair) [mark, node] = [pair.key, pair.value];
    }
    if (isNode(mark)) offset = mark.range?.[0] ?? offset;
  }
  return offset;
}
