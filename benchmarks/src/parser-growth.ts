import { createParser, createSentenceSplitter } from "@coreai/streaming";

/** A start, and a piece that is repeated after it. Each would make a careless parser quadratic. */
const shapes: Record<string, [string, string]> = {
  prose: ["", "The forge is hot today. "],
  "one long argument": ['<tool_call>{"name": "sell", "arguments": {"item": "', "iron \\n "],
  "one long XML value": ["<function=sell>\n<parameter=item>\n", "a < b\n"],
  reasoning: ["<think>", "Hm, </thin "],
  "JSON that is never a call": ["", '{"name": [{"name": "'],
  "markers that go nowhere": ["", "<tool_c [TOOL `<think "],
  "white space": ["Hi.", " \n"],
};

/** Nanoseconds a character, in chunks of four, for replies of each length. */
export function parserGrowth(lengths: readonly number[]): Record<string, Record<number, number>> {
  const time = ([start, piece]: [string, string], length: number) => {
    const text = start + piece.repeat(length / piece.length);
    const parser = createParser({ tools: ["sell"] });
    const sentences = createSentenceSplitter();
    const began = performance.now();
    for (let at = 0; at < text.length; at += 4) {
      for (const event of parser.push(text.slice(at, at + 4)))
        if (event.type === "text") sentences.push(event.text);
    }
    parser.end();
    return [length, Math.round(((performance.now() - began) * 1e6) / text.length)];
  };
  return Object.fromEntries(
    Object.entries(shapes).map(([name, shape]) => [
      name,
      Object.fromEntries(lengths.map((length) => time(shape, length))),
    ]),
  );
}
