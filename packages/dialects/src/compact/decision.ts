import { type BackendRequest, type Json, type SettledCall, type ToolSpec, textOf } from "@coreai/core";
import { parseCalls } from "@coreai/streaming";
import { isObject, typesOf } from "@coreai/tools";
import type { Decoder } from "../decoder.ts";
import { fieldSegments, json, type Notation, stringEnd } from "../notation.ts";
import { choice, literal, type Option, type Segment } from "../segments.ts";
import { type Decision, type Entry, stepsOf } from "./entries.ts";
import { listedValues, mentionsOf, preferCopying, resolveValue, withoutWords, wordsOf } from "./words.ts";

/** Logits added to the model's own. Each errs toward doing nothing: a missed action can be asked for again. */
const biases = {
  onlyTalking: 2,
  noAction: 1.5,
  noFurtherAction: 3,
  /** For a tool whose values the line names. */
  mentioned: 1,
  /** For a further call, when the line names something that no call has used yet. */
  another: 2,
};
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
  const required = toolChoice === "required";
  const steps = stepsOf(entries);
  const earlier = steps.flatMap((step) => step.calls);
  // A withheld tool stays on offer and is then refused. Taking it away would push the model to another.
  const current = required
    ? allowed
    : request.tools.map((tool) => allowed.find(({ name }) => name === tool.name) ?? tool);
  const tools = current.filter((tool) => !isSpent(tool, earlier));
  const writes = tools.filter((tool) => tool.effect !== "read");
  const said = recentLines(entries);

  // An agent that never speaks is there to act, whatever kind of line it gets.
  const kind = steps[0]
    ? (steps[0].decision?.kind ?? "request")
    : await classify(decoder, required || !speech);
  const calls: DecidedCall[] = [];
  let unused = wordsOf(said.at(-1) ?? "");

  for (let goOn = actingKinds.includes(kind); goOn && calls.length < maxCalls; ) {
    const mentions = new Map(writes.map((tool) => [tool, mentionsOf(tool, unused)]));
    const things = new Set([...mentions.values()].flat());
    const endings = [
      { segments: () => [literal("\n")] },
      { segments: () => [literal(",")], bias: things.size > 1 ? biases.another : 0 },
    ];
    const options = tools.map(
      (tool): Option => ({
        bias: mentions.get(tool)?.length ? biases.mentioned : 0,
        segments: () => [
          literal(` ${tool.name}`),
          ...fieldSegments(tool.input, notationFor(tool, said), endings),
        ],
      }),
    );
    if (calls.length > 0 || !required) {
      const bias = calls.length > 0 ? 0 : earlier.length > 0 ? biases.noFurtherAction : biases.noAction;
      options.push({ bias, segments: () => [literal(" none\n")] });
    }
    const { text, whole } = await decoder.follow([
      literal(calls.length > 0 ? "" : "Action:"),
      ...choice(...options),
    ]);

    const written = text.replace(/^(Action:)? *|[,\n]$/g, "");
    if (written === "none" || written === "") break;
    const call = readCall(written, whole, tools);
    if (calls.some((other) => other.name === call.name && other.input === call.input)) break;
    calls.push(call);
    unused = withoutWords(unused, wordsOf(`${call.name} ${call.input}`));
    goOn = whole && text.endsWith(",");
  }

  // Left to go on after any read, a small model goes on to buy what it has read about.
  const wantsWrite =
    !speech || (kind === "request" && writes.some((tool) => mentionsOf(tool, unused).length > 0));
  const onlyReads = calls.every((call) => !writes.some(({ name }) => name === call.name));
  return { calls, decision: { kind, goesOn: onlyReads && wantsWrite } };
}

const actingKinds = ["request", "question", "answer"];

async function classify(decoder: Decoder, mustAct: boolean): Promise<string> {
  const option = (kind: string, bias = 0): Option => ({ bias, segments: () => [literal(` ${kind}\n`)] });
  const talking = ["remark", "refusal"].map((kind) => option(kind, biases.onlyTalking));
  const options = mustAct ? [option("request")] : [...talking, ...actingKinds.map((kind) => option(kind))];
  const { text } = await decoder.follow([literal("Kind:"), ...choice(...options)]);
  return text.replace("Kind:", "").trim();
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

/** `name(key="value")`, with JSON values. */
function notationFor(tool: ToolSpec, said: readonly string[]): Notation {
  return {
    open: "(",
    key: (name) => `${name}=`,
    between: ", ",
    close: ")",
    value(schema, name): Segment[] {
      const listed = listedValues(tool, name);
      if (!listed || typesOf(schema).join() !== "string") return json.value(schema, name);
      return [
        literal('"'),
        { type: "value", end: stringEnd, prefer: preferCopying(said, listed) },
        literal('"'),
      ];
    },
  };
}

function readCall(written: string, whole: boolean, tools: readonly ToolSpec[]): DecidedCall {
  const name = /^[\w-]*/.exec(written)?.[0] ?? "";
  const tool = tools.find((each) => each.name === name);
  const [call] = whole ? parseCalls(written) : [];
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
