import type { ToolSpec } from "@coreai/core";
import { fieldSegments, json, jsonLike, type Notation } from "./notation.ts";
import { choice, literal, type Segment, valueUntil } from "./segments.ts";

/** The way one family of models was trained to call tools. */
export interface CallFormat {
  name: string;
  /** The model writes `open` when it wants a call. Then come `lead`, the name, `join` and the fields. */
  open: string;
  lead: string;
  join: string;
  notation: Notation;
  /** What follows the fields, ending with `close`. */
  tail: string;
  close: string;
  /** The model writes this when it waits for results. */
  awaits?: string;
  reasoning: { open: string; close: string };
}

const think = { open: "<think>", close: "</think>" };

export const callFormats: readonly CallFormat[] = [
  {
    name: "qwen-json",
    open: "<tool_call>",
    lead: '\n{"name": "',
    join: '", "arguments": ',
    notation: json,
    tail: "}\n",
    close: "</tool_call>",
    reasoning: think,
  },
  {
    name: "qwen-xml",
    open: "<tool_call>",
    lead: "\n<function=",
    join: ">\n",
    notation: {
      open: "",
      key: (name) => `<parameter=${name}>\n`,
      value: () => [valueUntil(/\n?<\/parameter/), literal("\n</parameter>\n")],
      between: "",
      close: "</function>",
    },
    tail: "\n",
    close: "</tool_call>",
    reasoning: think,
  },
  {
    name: "gemma",
    open: "<|tool_call>",
    lead: "call:",
    join: "",
    notation: jsonLike({ quote: '<|"|>', key: (name) => `${name}:`, between: ",", sortsKeys: true }),
    tail: "",
    close: "<tool_call|>",
    awaits: "<|tool_response>",
    reasoning: { open: "<|channel>thought", close: "<channel|>" },
  },
];

/**
 * One call, from just after its opener. Unless `forced`, the model may also write a name that is not
 * listed, and be refused: holding it to the list would run a tool that it did not mean.
 */
export function callSegments(format: CallFormat, tools: readonly ToolSpec[], forced: boolean): Segment[] {
  const { lead, join, notation, tail, close } = format;
  const listed = tools.map(({ name, input }) => () => [
    literal(name + join),
    ...fieldSegments(input, notation),
    literal(tail),
  ]);
  return [
    literal(lead),
    ...choice(...listed, ...(forced ? [] : [() => [valueUntil(close)]])),
    literal(close),
  ];
}
