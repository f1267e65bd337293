import type { CallReading, ParsedCall } from "./calls.ts";
import { malformed, notACall, type Reader } from "./input.ts";
import { type Fields, readFields, toFields, type Value } from "./value.ts";

const nameKeys = ["name", "tool", "tool_name", "function", "function_name", "action"];
const inputKeys = ["arguments", "parameters", "args", "params", "input", "action_input", "tool_input"];
const wrapperKeys = ["function", "function_call", "tool_call", "tool_calls"];
/** Keys that stand beside a call and are no part of it. */
const labelKeys = ["type", "id", "index", "tool_call_id", "thought", ...wrapperKeys];
const envelopeKeys = [...nameKeys, ...inputKeys, ...labelKeys];

const isFields = (value: Value | undefined): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `{"name": …, "arguments": …}` and its relatives, from just after the opening brace. */
export function* readEnvelope(reading: CallReading): Reader<ParsedCall[]> {
  const { input, doubtful, isTool } = reading;
  if (!doubtful) reading.sure = "";
  const fields = yield* readFields(input, "}", 0, (key, before) => {
    if (reading.sure !== undefined) return;
    if (!envelopeKeys.includes(key) && !isTool(key)) throw notACall;
    const name = before.find(([other]) => nameKeys.includes(other))?.[1];
    if (key === "tool_calls") reading.sure = "";
    else if (inputKeys.includes(key) && typeof name === "string" && isTool(name)) reading.sure = name;
  });
  return open(fields, reading);
}

function open(value: Value | undefined, reading: CallReading): ParsedCall[] {
  if (Array.isArray(value)) return value.flatMap((item) => open(item, reading));
  const fields = isFields(value) ? value : {};
  const wrapper = wrapperKeys.find((key) => fields[key] && typeof fields[key] === "object");
  if (wrapper) return open(fields[wrapper], reading);

  const nameKey = nameKeys.find((key) => typeof fields[key] === "string");
  const inputKey = inputKeys.find((key) => key in fields);
  const rest = Object.entries(fields).filter(([key]) => key !== nameKey && key !== inputKey);
  if (!nameKey) {
    // Apertus: {"sell_item": {…}}
    const [name = "", input] = rest[0] ?? [];
    if (rest.length === 1 && isFields(input) && reading.isTool(name)) return [{ name, input }];
    throw malformed;
  }

  const name = fields[nameKey] as string;
  if (reading.sure === undefined && !reading.isTool(name) && !isFields(fields.arguments)) throw notACall;
  // Models put some arguments, or all, beside the name. To drop them would run the defaults.
  if (!inputKey) return [{ name, input: Object.fromEntries(rest) }];
  const input = fields[inputKey] ?? {};
  const beside = rest.filter(([key]) => !labelKeys.includes(key));
  if (beside.length === 0) return [{ name, input }];
  if (!isFields(input)) throw malformed;
  return [{ name, input: toFields([...Object.entries(input), ...beside]) }];
}
