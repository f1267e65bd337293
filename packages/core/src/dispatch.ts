import { type ParsedCall, parseValue } from "@coreai/streaming";
import { isObject, type JsonObject, matchToolName } from "@coreai/tools";

/** A call through the dispatcher, as the call that it carries. Guards, events and the history see only that one. */
export function undispatch(call: ParsedCall, dispatcher: string | undefined): ParsedCall {
  if (!dispatcher || call.fault || !matchToolName(call.name, [dispatcher])) return call;
  const fields = typeof call.input === "string" ? parseValue(call.input) : call.input;
  if (!isObject(fields)) return call;
  const key = "tool" in fields ? "tool" : "name";
  const { [key]: name, ...rest } = fields as JsonObject;
  if (typeof name !== "string") return call;
  const inner = ["input", "arguments", "args", "parameters"].find((each) => each in rest);
  // Models also write the tool's fields beside its name.
  if (!inner) return { name, input: rest };
  const { [inner]: input, skill: _, ...beside } = rest;
  return { name, input: isObject(input) ? { ...beside, ...input } : (input ?? beside) };
}
