import { readEnvelope } from "./envelope.ts";
import { cut, type Input, malformed, notACall, type Reader } from "./input.ts";
import { type Fields, readFields, readList, readValue, toFields, type Value } from "./value.ts";

export interface ParsedCall {
  /** As the model wrote it. Empty if it never got that far. */
  name: string;
  input: Value;
  /** Why the call is unreadable. Such a call must not run. */
  fault?: string;
}

export interface CallReading {
  input: Input;
  /** True when no marker announced a call, so the text may well be prose. */
  doubtful: boolean;
  /** Whether a doubtful call is the first thing on its line. */
  startsLine?: boolean;
  tools: readonly string[];
  isTool(name: string): boolean;
  /** Set once the text can only be a call: to the tool's name, or to "" while that is unknown. */
  sure?: string;
  /** What a reader took after its calls. Its white space parts the speech around them. */
  gap?: string;
}

export type CallReader = (reading: CallReading) => Reader<ParsedCall[]>;

const nameRun = /[\w.-]*/y;

/** One call, or a list of them, in any of the notations that follow a marker. */
export function* readCalls(reading: CallReading): Reader<ParsedCall[]> {
  const { input } = reading;
  yield* input.skipSpace();
  if (!reading.doubtful && (yield* input.eat("```json", "```"))) {
    const fenced = yield* readList(input, "```", () => readListOrCall(reading), ["```", "</"]);
    return fenced.flat();
  }
  return yield* readListOrCall(reading);
}

function* readListOrCall(reading: CallReading): Reader<ParsedCall[]> {
  const { input } = reading;
  if (!(yield* input.eat("["))) return yield* readCall(reading);
  if (!reading.doubtful) reading.sure = "";
  const calls = (yield* readList(input, "]", () => readCall(reading))).flat();
  if (calls.length === 0 && reading.doubtful) throw notACall;
  return calls;
}

function* readCall(reading: CallReading): Reader<ParsedCall[]> {
  const { input } = reading;
  if (yield* input.eat("{")) return yield* readEnvelope(reading);
  if (yield* input.eat("<function=")) return yield* readXmlCall(reading);
  if ((yield* input.peek()) === "") throw cut;
  const wrapped = yield* input.eat("print(");
  const calls = yield* readNamedCall(reading);
  if (wrapped) yield* input.expect(")");
  return calls;
}

/** A name and then its arguments: Python's `(…)`, a JSON object, or GLM's tags. */
function* readNamedCall(reading: CallReading): Reader<ParsedCall[]> {
  const { input, doubtful } = reading;
  if (doubtful && !(yield* seesToolCall(input, reading.tools))) throw notACall;
  // Gemma writes `call:name`, and DeepSeek R1 `function<｜tool▁sep｜>name`.
  const announced = yield* input.eat("call:", "function<｜tool▁sep｜>");
  const name = yield* input.take(nameRun);
  if (name === "") throw notACall;
  if (doubtful) {
    yield* input.eat("(");
    if (yield* input.sees("{")) {
      const fields = yield* readValue(input, 1);
      yield* input.expect(")");
      return [{ name, input: fields }];
    }
    // Arguments without names cannot be run, but they are no speech either.
    if (reading.startsLine && /["']/.test(yield* input.peek())) reading.sure = name;
    const bare = /[a-z_]/i.test(yield* input.peek());
    // A bare key ends at the next character, so that one has arrived.
    const onKey = (_: string, before: readonly unknown[]) => {
      if (bare && before.length === 0 && input.text[input.at] === "=") reading.sure = name;
    };
    return [{ name, input: yield* readFields(input, ")", 1, onKey) }];
  }

  if (announced || reading.isTool(name)) reading.sure = name;
  // Kimi numbers its calls, and Mistral may give an id.
  if (yield* input.eat(":", "[CALL_ID]")) yield* input.take(nameRun);
  yield* input.skipSpace();
  yield* input.eat("[ARGS]", "<｜tool▁sep｜>", "<|tool_call_argument_begin|>");
  const fenced = yield* input.eat("```json");
  yield* input.skipSpace();
  if (yield* input.sees("</tool_call>")) return [{ name, input: {} }];

  const open = yield* input.eat("(", "{", "<arg_key>");
  if (!open) throw (yield* input.peek()) === "" ? cut : malformed;
  reading.sure = name;
  const fields = yield* open === "<arg_key>"
    ? readGlmFields(input)
    : readFields(input, open === "(" ? ")" : "}", 1);
  if (fenced) yield* input.take(/[\s`]*/y);
  return [{ name, input: fields }];
}

/** Whether a tool's exact name and a bracket come next. Waits only while they still may. */
export function* seesToolCall(input: Input, tools: readonly string[]): Reader<boolean> {
  const next = yield* input.peek();
  for (const name of tools) {
    if (name[0] === next && (yield* input.sees(`${name}(`))) return true;
  }
  return false;
}

function* readGlmFields(input: Input): Reader<Fields> {
  const pairs: [string, Value][] = [];
  do {
    const [key] = yield* input.delimited("</arg_key>");
    yield* input.skipSpace();
    yield* input.expect("<arg_value>");
    pairs.push([key.trim(), (yield* input.delimited("</arg_value>"))[0]]);
    yield* input.skipSpace();
  } while ((yield* input.expect("<arg_key>", "</tool_call>")) === "<arg_key>");
  return toFields(pairs);
}

interface XmlTags {
  parameter: string;
  parameterEnd: string;
  end: readonly string[];
}

/** Reads from the name in an opening tag to the closing tag. Values stay text, for the schema to type. */
export function xmlCallReader({ parameter, parameterEnd, end }: XmlTags): CallReader {
  // A dropped closer shows at the next tag that starts a line.
  const stops = [parameterEnd, ...[parameter, ...end].map((tag) => `\n${tag}`)];
  const readName = function* (input: Input) {
    return (yield* input.delimited(">"))[0].trim().replace(/^["']|["'].*/gs, "");
  };

  return function* (reading) {
    const { input } = reading;
    reading.sure = "";
    const name = yield* readName(input);
    reading.sure = name;
    yield* input.skipSpace();
    // Llama 3.1 puts JSON between the same tags.
    if (yield* input.sees("{")) return [{ name, input: yield* readValue(input) }];

    const pairs: [string, Value][] = [];
    let tag = yield* input.expect(parameter, ...end);
    while (tag === parameter) {
      const key = yield* readName(input);
      const [text, stop] = yield* input.delimited(...stops);
      const value = text.replace(/^\r?\n/, "").replace(stop === parameterEnd ? /\r?\n$/ : /\r$/, "");
      pairs.push([key, /^<!\[CDATA\[(.*)]]>$/s.exec(value)?.[1] ?? value]);
      if (stop === parameterEnd) yield* input.skipSpace();
      tag = stop === parameterEnd ? yield* input.expect(parameter, ...end) : stop.slice(1);
    }
    return [{ name, input: toFields(pairs) }];
  };
}

export const readXmlCall: CallReader = xmlCallReader({
  parameter: "<parameter=",
  parameterEnd: "</parameter>",
  end: ["</function>", "</tool_call>"],
});
