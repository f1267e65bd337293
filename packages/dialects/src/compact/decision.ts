import { type BackendRequest, type Json, type SettledCall, type ToolSpec, textOf } from "@coreai/core";
import { parseCalls } from "@coreai/streaming";
import { isObject, typesOf } from "@coreai/tools";
import type { Decoder } from "../decoder.ts";
import { bareEnd, fieldSegments, json, type Notation, stringEnd } from "../notation.ts";
import { choice, literal, type Option, type Preference, type Segment, valueUntil } from "../segments.ts";
import {
  biasOfClosing,
  biasOfFurtherTool,
  biasOfKind,
  biasOfNoFurtherAction,
  biasOfTool,
  type Kind,
  preferOwnNumber,
  tiltOfAnother,
} from "./biases.ts";
import { draftsOfCalls, draftsOfDecision } from "./drafts.ts";
import { type Decision, type Entry, stepsOf } from "./entries.ts";
import { Hints, isNumeric } from "./hints.ts";
import { bareField, fixedTools, keyOf, shortName } from "./shorthand.ts";
import { listedValues, nameInWords, preferCopying, resolveValue } from "./words.ts";

const kinds: Kind[] = ["remark", "refusal", "request", "question", "answer"];
const maxCalls = 8;

export interface DecidedCall {
  name: string;
  /** JSON, or the model's text where that could not be read. */
  input: string;
}

/** Has the model say what kind of line the player's was, and then which actions it asks for. */
export async function decide(
  decoder: Decoder,
  request: BackendRequest,
  entries: readonly Entry[],
): Promise<{ calls: DecidedCall[]; decision: Decision }> {
  const { toolChoice, speech, allowed } = request;
  const fixed = fixedTools(request);
  const steps = stepsOf(entries);
  // Offered the choice, a small model gives up on a call that it could mend.
  const broken = allowed.filter(({ name, repairs }) =>
    steps.at(-1)?.calls.some((call) => repairs && call.name === name && call.outcome.status === "failed"),
  );
  const required = toolChoice === "required" || broken.length > 0;
  const earlier = steps.flatMap((step) => step.calls);
  // A withheld tool stays on offer and is then refused. Taking it away would push the model to another.
  const current = required
    ? broken.length > 0
      ? broken
      : allowed
    : request.tools.map((tool) => allowed.find(({ name }) => name === tool.name) ?? tool);
  const tools = current.filter((tool) => !isSpent(tool, earlier));
  const writes = tools.filter((tool) => tool.effect !== "read");
  const said = recentLines(entries);
  const hints = new Hints(said, writes);

  if (!steps[0]) await decoder.expect(draftsOfDecision(said.at(-1) ?? "", hints, current, fixed));
  // An agent that never speaks is there to act, whatever kind of line it gets.
  const kind = steps[0]
    ? (steps[0].decision?.kind ?? "request")
    : await classify(decoder, required || !speech ? ["request"] : kinds, hints);
  const calls: DecidedCall[] = [];

  for (let goOn = kind !== "remark" && kind !== "refusal"; goOn && calls.length < maxCalls; ) {
    const first = calls.length === 0;
    const options = tools.map(
      (tool): Option => ({
        ...(first ? biasOfTool(tool, kind, hints) : { bias: biasOfFurtherTool(tool, hints) }),
        segments: () => callSegments(tool, shortName(tool, fixed), hints),
      }),
    );
    if (!first || !required) {
      const bias = first && earlier.length > 0 ? biasOfNoFurtherAction : 0;
      options.push({ bias, segments: () => [literal(" none\n")] });
    }
    const lead = first ? "Action:" : "";
    if (kind !== "question")
      await decoder.expect(draftsOfCalls(hints, current, fixed).map((call) => lead + call));
    const { text, whole } = await decoder.follow([literal(lead), ...choice(...options)]);

    const written = text.replace(/^(Action:)? *|[,\n]$/g, "");
    if (written === "none" || written === "") break;
    const call = readCall(written, whole, current, fixed);
    if (calls.some((other) => other.name === call.name && other.input === call.input)) break;
    calls.push(call);
    hints.use(`${nameInWords(call.name)} ${call.input}`);
    goOn = whole && text.endsWith(",");
  }

  // Left to go on after any read, a small model goes on to buy what it has read about.
  const wantsWrite = !speech || (kind === "request" && hints.things > 0);
  const onlyReads = calls.every((call) => !writes.some(({ name }) => name === call.name));
  return { calls, decision: { kind, goesOn: onlyReads && wantsWrite } };
}

async function classify(decoder: Decoder, among: readonly Kind[], hints: Hints): Promise<Kind> {
  const options = among.map((kind) => ({
    bias: biasOfKind(kind, hints),
    segments: () => [literal(` ${kind}\n`)],
  }));
  const { text } = await decoder.follow([literal("Kind:"), ...choice(...options)]);
  return among.find((kind) => text.includes(kind)) ?? "remark";
}

/** The player's line, and the exchange before it that "it" or "yes" may refer to. */
function recentLines(entries: readonly Entry[]): string[] {
  const upToLine = entries.slice(0, entries.findLastIndex((entry) => entry.role === "user") + 1);
  const lines = upToLine.flatMap((entry) =>
    entry.role === "note" ? [] : entry.role === "user" ? textOf(entry.content) : entry.text || [],
  );
  return lines.slice(-3);
}

/** A tool that takes no input has nothing more to give in this turn. */
function isSpent({ name, input }: ToolSpec, earlier: readonly SettledCall[]): boolean {
  return (
    Object.keys(input.properties ?? {}).length === 0 &&
    earlier.some((call) => call.name === name && call.outcome.status === "ok")
  );
}

/** `name("value", key=2)` with JSON values, and then the end of the line or a comma. */
function callSegments(tool: ToolSpec, written: string, hints: Hints): Segment[] {
  const notation: Notation = {
    open: "(",
    key: (name) => keyOf(tool, name),
    between: ", ",
    close: ")",
    value(schema, name) {
      const listed = listedValues(tool, name);
      const ownNumber = isNumeric(schema) && (schema.minimum ?? -1) >= 0 && preferOwnNumber(hints);
      if (ownNumber) return [valueUntil(bareEnd, ownNumber)];
      if (!listed || typesOf(schema).join() !== "string") return json.value(schema, name);
      // Every tool's segments are made, and only one's are followed.
      let copying: Preference | undefined;
      const prefer: Preference = (written, piece) => {
        copying ??= preferCopying(hints.sources, hints.declined, listed);
        return copying(written, piece);
      };
      return [literal('"'), { type: "value", end: stringEnd, prefer }, literal('"')];
    },
  };
  const bias = biasOfClosing(tool, hints);
  const endings = [
    { segments: () => [literal("\n")], bias, tilt: 0 },
    { segments: () => [literal(",")], bias, tilt: tiltOfAnother(hints) },
  ];
  return [literal(` ${written}`), ...fieldSegments(tool.input, notation, endings)];
}

function readCall(
  written: string,
  whole: boolean,
  tools: readonly ToolSpec[],
  shown: readonly ToolSpec[],
): DecidedCall {
  const short = /^[\w-]*/.exec(written)?.[0] ?? "";
  const tool = tools.find((each) => shortName(each, shown) === short);
  const name = tool?.name ?? short;
  const bare = tool && bareField(tool);
  const [call] = whole
    ? parseCalls(`${name}(${bare ? `${bare}=` : ""}${written.slice(short.length + 1)}`)
    : [];
  if (!tool || !call || call.fault || !isObject(call.input)) return { name, input: `{${written}` };

  const resolve = (value: Json, field: string): Json =>
    Array.isArray(value)
      ? value.map((item) => resolve(item, field))
      : typeof value === "string"
        ? resolveValue(value, tool, field)
        : value;
  const fields = Object.entries(call.input).map(([field, value]) => [field, resolve(value, field)]);
  return { name, input: JSON.stringify(Object.fromEntries(fields)) };
}
