/** Makes text safe to put in a prompt. */
export type Defuse = (text: string) => string;

const tags =
  "tool_calls?|tool_response|tool_output|tools?|function(?:_calls?)?|parameter|arg_key|arg_value|invoke|think|thinking" +
  "|s|bos|eos|pad|unk|escape|(?:start|end)_(?:of|function)_\\w+|(?:seed|minimax):\\w+|SPECIAL_\\d+|TOOLCALL|<SYS>";
const brackets = "INST|SYSTEM_PROMPT|AVAILABLE_TOOLS|TOOL_(?:CALLS|RESULTS|CONTENT)|ARGS|CALL_ID|THINK|gMASK";
const knownMarkers = `<(?=[|｜]|\\w{1,40}\\|>|/?(?:${tags})[>= ])|\\[(?=/?(?:${brackets})])`;
const zeroWidthSpace = "\u200b";

/**
 * Tokenizers, ours and a server's, turn `<|im_end|>` or `<tool_call>` into control tokens wherever they
 * stand. A zero-width space after the first character keeps them text. `controlTokens` are a model's
 * own, on top of the families' that are known.
 */
export function createDefuse(controlTokens: readonly string[] = []): Defuse {
  const known = new RegExp(knownMarkers);
  const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const others = controlTokens
    .filter((token) => token.trim().length > 1 && token.search(known) !== 0)
    .map((token) => `|${literal(token.slice(0, 1))}(?=${literal(token.slice(1))})`);
  const pattern = new RegExp(knownMarkers + others.join(""), "g");
  const replacement = `$&${zeroWidthSpace}`;
  return (text) => text.replace(pattern, replacement);
}

/** Defuses every string in a value, keys included. */
export function defuseAll<T>(value: T, defuse: Defuse): T {
  if (typeof value === "string") return defuse(value) as T;
  // Nearly always there is nothing to do, and one pass over its JSON shows that.
  const json = JSON.stringify(value) ?? "";
  if (!json.includes("\\") && defuse(json) === json) return value;
  if (Array.isArray(value)) return value.map((item) => defuseAll(item, defuse)) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [defuse(key), defuseAll(item, defuse)]),
  ) as T;
}
