import type { Json } from "@coreai/core";
import { canonicalJson, childOf } from "@coreai/tools";
import type { Scene, SceneLine } from "./scene.ts";

export interface RanCall {
  name: string;
  input: Json;
}

export interface Judgement {
  /** The writes that ran are exactly those expected, each expected read ran, and the speech mentions what it must. */
  right: boolean;
  /** Writes that ran and were not expected. */
  wrongWrites: number;
  /** The speech holds a tag, JSON, a call, a tool's name or a stage direction. */
  markup: boolean;
}

const markup = /<[/|\w]|[{}`*[\]]|\w\(|^\s*\(|\b(Action|Result|Say|Reply|Player|Kind):/m;

export function judge(
  scene: Pick<Scene, "tools">,
  line: SceneLine,
  ran: readonly RanCall[],
  speech: string,
): Judgement {
  const toolOf = (name: string) => scene.tools.find((tool) => tool.name === name);
  const isRead = ({ name }: RanCall) => toolOf(name)?.effect === "read";
  // An expected call may leave out what the schema gives a default.
  const keyOf = ({ name, input }: RanCall) => {
    const schema = toolOf(name)?.input ?? {};
    const defaults = Object.keys(schema.properties ?? {}).map((field) => [
      field,
      childOf(schema, field).default,
    ]);
    return name + canonicalJson({ ...Object.fromEntries(defaults), ...(input as object) });
  };

  const missing = line.calls.map(keyOf);
  let wrongWrites = 0;
  for (const call of ran) {
    const index = missing.indexOf(keyOf(call));
    if (index >= 0) missing.splice(index, 1);
    else if (!isRead(call)) wrongWrites++;
  }
  const said = speech.toLowerCase();
  const mentioned =
    !line.mentions?.length || line.mentions.some((word) => mentions(said, word.toLowerCase()));
  return {
    right: missing.length === 0 && wrongWrites === 0 && mentioned,
    wrongWrites,
    markup:
      markup.test(speech) || scene.tools.some(({ name }) => name.includes("_") && speech.includes(name)),
  };
}

/** A number must stand whole: "180" does not mention 80. */
function mentions(speech: string, word: string): boolean {
  return /^\d+$/.test(word) ? speech.match(/\d+/g)?.includes(word) === true : speech.includes(word);
}
