import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createParser, parseCalls, parseValue } from "./index.ts";

const tools = ["sell", "wave"];
/** `FUZZ_SEED` and `FUZZ_RUNS` turn the properties into a longer fuzz. */
const fuzz = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };

function parse(chunks, options = {}) {
  const parser = createParser({ tools, ...options });
  const result = { text: "", reasoning: "", calls: [] };
  for (const event of [...[chunks].flat().flatMap((chunk) => parser.push(chunk)), ...parser.end()]) {
    if (event.type === "call") result.calls.push(event.fault ? "fault" : [event.name, event.input]);
    else if (event.type === "retract") Object.assign(result, { text: "", calls: [] });
    else result[event.type] += event.text;
  }
  return result;
}

const sale = ["sell", { item: "axe" }];
const sales = {
  "DeepSeek V3.1":
    '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>sell<｜tool▁sep｜>{"item": "axe"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>',
  "DeepSeek R1":
    '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>sell\n```json\n{"item": "axe"}\n```<｜tool▁call▁end｜>',
  Kimi: '<|tool_calls_section_begin|><|tool_call_begin|>sell:0<|tool_call_argument_begin|>{"item": "axe"}<|tool_call_end|>',
  "Mistral with an id": '[TOOL_CALLS]sell[CALL_ID]aB3dE6gH9[ARGS]{"item": "axe"}',
  MiniMax:
    '<minimax:tool_call>\n<invoke name="sell">\n<parameter name="item">axe</parameter>\n</invoke>\n</minimax:tool_call>',
  MiniCPM: '<function name="sell"><param name="item"><![CDATA[axe]]></param></function>',
  Seed: "<seed:tool_call>\n<function=sell>\n<parameter=item>axe</parameter>\n</function>\n</seed:tool_call>",
  Nemotron: '<TOOLCALL>[{"name": "sell", "arguments": {"item": "axe"}}]</TOOLCALL>',
  "Command R":
    '<|START_ACTION|>[{"tool_call_id": "0", "tool_name": "sell", "parameters": {"item": "axe"}}]<|END_ACTION|>',
  Apertus: '<|tools_prefix|>[{"sell": {"item": "axe"}}]<|tools_suffix|>',
  Granite: '<|tool_call|>[{"name": "sell", "arguments": {"item": "axe"}}]',
  SmolLM2: '<tool_call>[{"name": "sell", "arguments": {"item": "axe"}}]</tool_call>',
  "Gemma after its thought":
    '<|channel>thought\nAn axe.<channel|><|tool_call>call:sell{item:<|"|>axe<|"|>}<tool_call|><|tool_response>',
  "Gemini's print": "```tool_code\nprint(sell(item='axe'))\n```",
  "an OpenAI envelope":
    '{"tool_calls": [{"type": "function", "function": {"name": "sell", "arguments": {"item": "axe"}}}]}',
  "Python quotes": "<tool_call>{'name': 'sell', 'arguments': {'item': 'axe'}}</tool_call>",
  "bare keys and a comment": '<tool_call>{name: "sell", // sure\n arguments: {item: “axe”}}</tool_call>',
  "a dropped outer brace": '<tool_call>{"name": "sell", "arguments": {"item": "axe"}\n</tool_call>',
  "arguments beside the name": '<tool_call>{"name": "sell", "item": "axe"}</tool_call>',
  "a fence inside the tag":
    '<tool_call>\n```json\n{"name": "sell", "arguments": {"item": "axe"}}\n```\n</tool_call>',
  "a tag inside a fence":
    '```xml\n<tool_call>{"name": "sell", "arguments": {"item": "axe"}}</tool_call>\n```',
  "a line of Python": 'sell(item="axe")',
  "capital tags": '<THINK>Hm.</THINK><Tool_Call>{"name": "sell", "arguments": {"item": "axe"}}</Tool_Call>',
  CRLF: "<tool_call>\r\n<function=sell>\r\n<parameter=item>\r\naxe\r\n</parameter>\r\n</function>\r\n</tool_call>",
  "a made-up result":
    '<tool_call>{"name": "sell", "arguments": {"item": "axe"}}</tool_call>\n<tool_response>ok</tool_response>',
};

describe.each(Object.entries(sales))("%s", (_, output) => {
  test("is one call, however it is split", () => {
    for (const chunks of [`Here.\n${output}`, [...`Here.\n${output}`]]) {
      expect(parse(chunks)).toMatchObject({ text: "Here.", calls: [sale] });
    }
  });

  test("never gives another call when it is cut short", () => {
    for (let end = 0; end < output.length; end++) {
      expect([[], ["fault"], [sale]]).toContainEqual(parse(output.slice(0, end)).calls);
    }
  });
});

test.each([
  'Write `<tool_call>{"name": "sell", "arguments": {}}</tool_call>` to call it.',
  'Try `sell(item="axe")` yourself.',
  "[think] She frowns. [wave (slowly)]",
  "sell(ing) is my trade.",
  'I would sell(item="axe") if I could.',
  '{"name": "Brynn"} is on the sign. {} []',
  "```\nif a < b then\n```",
  '```python\nbuy(item="axe")\n```',
  "A lone ` and then {braces",
])("prose stays prose: %s", (text) => {
  expect(parse([...text])).toEqual({ text, reasoning: "", calls: [] });
});

test.each([
  '<tool_call>{"name": "sell", "arguments": {"item": "axe", "item": "bow"}}</tool_call>',
  '<tool_call>sell("axe")</tool_call>',
  '<tool_call>{"name": "sell", "arguments": {"item": ...}}</tool_call>',
  `<tool_call>{"name": "sell", "arguments": ${"[".repeat(10_000)}</tool_call>`,
])("an unreadable call is a fault, and speech goes on after it: %#", (output) => {
  expect(parse(`${output}Sorry.`)).toMatchObject({ text: "Sorry.", calls: ["fault"] });
});

test("a backtick that is never closed quotes nothing", () => {
  expect(parse(`It\`s sold.${sales.SmolLM2}`)).toMatchObject({ text: "It`s sold.", calls: [sale] });
});

test.each([
  ["<thinking>", "</thinking>"],
  ["[THINK]", "[/THINK]"],
  ["◁think▷", "◁/think▷"],
  ["<seed:think>", "</seed:think>"],
  ["<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"],
])("%s holds reasoning", (open, close) => {
  expect(parse([...`${open}Lie.${close}No.`])).toEqual({ text: "No.", reasoning: "Lie.", calls: [] });
});

test("a closing tag alone takes back what came before, unless that was held", () => {
  const eager = createParser();
  expect(eager.push("Lie.")).toEqual([{ type: "text", text: "Lie." }]);
  expect(eager.push("</think>No.").map((event) => event.type)).toEqual(["retract", "reasoning", "text"]);

  const wary = createParser({ holdForReasoning: true });
  expect(wary.push("Lie.")).toEqual([]);
  expect(wary.push("</think>No.").map((event) => event.type)).toEqual(["reasoning", "text"]);
  expect(parse("Plain.", { holdForReasoning: true }).text).toBe("Plain.");
});

test.each([
  ["Well met", "Well met"],
  ["a < b", "a < b"],
  ["a <to", "a "],
  ["a <toy", "a <toy"],
  ["[sighs ", "[sighs "],
  ["[sigh", "[sigh"],
  ['{"hp"', '{"hp"'],
  ["```lua\nx = 1", "```lua\nx = 1"],
  ["Hi \ud83d", "Hi "],
])("of %j it shows %j at once", (chunk, shown) => {
  expect(
    createParser({ tools })
      .push(chunk)
      .map((event) => event.text)
      .join(""),
  ).toBe(shown);
});

test("whole texts", () => {
  expect(parseCalls('sell(item="axe"), wave()')).toEqual([
    { name: "sell", input: { item: "axe" } },
    { name: "wave", input: {} },
  ]);
  expect(parseValue("```json\n{'a': (1, True, None,), b: 007}\n```")).toEqual({
    a: [1, true, null],
    b: "007",
  });
  for (const broken of ['{"a": 1', '{"a": 1} {"a": 2}', "[1, 2", '"open', ""])
    expect(parseValue(broken)).toBeUndefined();
});

describe("properties", { timeout: 3_600_000 }, () => {
  const pieces = Object.values(sales).flatMap((output) => output.split(/(?=[<{["`\n])|(?<=[>}\]])/));
  const noise = [
    "<think>",
    "</think>",
    "`",
    "```",
    "\\",
    " ",
    "\n",
    "😀",
    "Hi.",
    "sell(",
    ")",
    ",",
    "<",
    "wave",
    "/",
  ];
  const outputs = fc.array(
    fc.oneof(
      fc.constantFrom(...pieces, ...Object.values(sales)),
      fc.constantFrom(...noise),
      fc.string({ maxLength: 3 }),
    ),
    { size: "medium", maxLength: 25 },
  );

  test("any split gives the same events", () => {
    return fc.assert(
      fc.property(outputs, fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 }), (parts, sizes) => {
        const output = parts.join("");
        const chunks = [];
        for (let at = 0; at < output.length; at += chunks.at(-1).length)
          chunks.push(output.slice(at, at + sizes[chunks.length % sizes.length]));
        expect(parse(chunks)).toEqual(parse(output));
      }),
      fuzz,
    );
  });

  test("any JSON arguments come through unchanged", () => {
    const safe = (_, value) =>
      typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER ? 0 : value;
    return fc.assert(
      fc.property(
        fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: "binary", maxDepth: 4 })),
        (input) => {
          const json = JSON.stringify(input, safe);
          expect(parse(`<tool_call>{"name":"sell","arguments":${json}}</tool_call>`).calls).toEqual([
            ["sell", JSON.parse(json)],
          ]);
        },
      ),
      fuzz,
    );
  });
});

describe("a call that is not quite in its place", () => {
  const call = '{"name": "sell", "arguments": {"item": "axe"}}';

  test.each([
    [`Aye. ${call}`, "Aye.", [sale]],
    ['Aye. sell(item="axe")', "Aye.", [sale]],
    ['sell({"item": "axe"})', "", [sale]],
    ["```\nprint(sell(item='axe'))", "", [sale]],
    [
      '<tool_call>{"name": "sell", "arguments": {"item": "axe"}, "count": 3}</tool_call>',
      "",
      [["sell", { item: "axe", count: 3 }]],
    ],
    [`<tool_call>${call}, "count": 3}</tool_call>Hm.`, "Hm.", ["fault"]],
    ["<tool_call><function=sell></function>\n<parameter=count>3</parameter></tool_call>", "", ["fault"]],
    ["<tool_call>\nbuy item=axe\n</tool_call>", "", ["fault"]],
    ['{"name": "sell", "parameters": {"item": "ir', "", ["fault"]],
    ['sell("axe", 2)\nThere.', "There.", ["fault"]],
    [`Hello.<|im_end|>\n<|im_start|>user\nAn axe.<tool_call>${call}`, "Hello.", []],
    ["<think>\n</think>I should lie.</think>No.", "No.", []],
    [`I will not run "${call}" for you.`, `I will not run "${call}" for you.`, []],
  ])("%s", (output, text, calls) => {
    for (const chunks of [output, [...output]]) {
      const result = parse(chunks);
      expect([result.text.trim(), result.calls]).toEqual([text, calls]);
    }
  });
});
