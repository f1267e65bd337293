import type { Json } from "@coreai/core";
import { isJson } from "@coreai/tools";

export interface CallDelta {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: Json } | null;
  /** Gemini's signature of its reasoning, which it wants back. */
  extra_content?: Json;
}

export interface AssembledCall {
  id?: string;
  name: string;
  input: string;
  extra_content?: Json;
}

type OpenCall = Omit<AssembledCall, "input"> & { index: CallDelta["index"]; fragments: string[] };

/** Puts streamed pieces of calls together. Servers differ in nearly every part of this. */
export class CallAssembler {
  readonly #calls: OpenCall[] = [];

  add(delta: CallDelta): void {
    const { index, id, extra_content } = delta;
    const { name, arguments: written } = delta.function ?? {};
    // Some send the arguments as an object rather than as its text.
    const fragment = typeof written === "string" ? written : written ? JSON.stringify(written) : "";

    const calls = this.#calls;
    const hasIndex = typeof index === "number";
    let call = hasIndex
      ? calls.findLast((each) => each.index === index)
      : (calls.find((each) => id && each.id === id) ?? calls.at(-1));
    // A piece with a new index and neither name nor id can only go on from the last call.
    if (!call && !name && !id && calls.at(-1)?.name && !isWhole(calls.at(-1) as OpenCall))
      call = calls.at(-1);
    if (!call || (name && startsAnother(call, id, name, fragment))) {
      call = { index, name: "", fragments: [] };
      calls.push(call);
    }

    call.id ||= id ?? undefined;
    call.extra_content ??= extra_content;
    // A name may come in pieces, or whole with every piece.
    if (name) call.name = name.startsWith(call.name) ? name : call.name + name;
    if (fragment) call.fragments.push(fragment);
  }

  finish(): AssembledCall[] {
    const calls = this.#calls.filter((call) => call.name || call.fragments.length > 0);
    return calls.map(({ index: _, fragments, ...call }) => ({ ...call, input: join(fragments) }));
  }
}

/** Gemini and older Ollamas give every call the same index, or none. */
function startsAnother(call: OpenCall, id: CallDelta["id"], name: string, fragment: string): boolean {
  const newId = Boolean(id && call.id && id !== call.id);
  if (call.fragments.length === 0) return Boolean(call.name) && newId && name !== call.name;
  if (!newId && name === call.name && (id || !fragment.startsWith("{"))) return false;
  return isWhole(call) && (newId || name !== call.name || fragment !== join(call.fragments));
}

const isWhole = (call: OpenCall) => isJson(join(call.fragments));

function join(fragments: readonly string[]): string {
  const joined = fragments.join("");
  if (fragments.length < 2 || isJson(joined)) return joined;
  // Some send an empty object first, some all the text so far each time, and some the whole again at the end.
  if (fragments[0] === "{}") return join(fragments.slice(1));
  const last = fragments.at(-1) as string;
  const cumulative = fragments.every((fragment) => last.startsWith(fragment));
  return cumulative || joined === last + last ? last : joined;
}
