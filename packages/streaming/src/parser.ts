import { type CallReader, type ParsedCall, readCalls, seesToolCall } from "./calls.ts";
import { Input, notACall, type Reader } from "./input.ts";
import { attemptCalls, findFormat, type Reply, readFormat, readFurtherCalls } from "./markup.ts";
import { createOutput, type ParserEvent } from "./output.ts";

export interface ParserOptions {
  /** The names of the tools. A call with no marker around it is a call only if it names one. */
  tools?: readonly string[];
  /** A looser test than being in `tools`, for prefixed or miscased names. */
  isTool?(name: string): boolean;
  /** The model's template may open the reasoning itself, so hold the reply until its closing tag. */
  holdForReasoning?: boolean;
}

export interface Parser {
  push(chunk: string): ParserEvent[];
  /** The reply is over. A call that is still open is reported with a fault. */
  end(): ParserEvent[];
}

/** Splits one reply into speech, reasoning and calls. Never throws, and costs linear time. */
export function createParser(options: ParserOptions = {}): Parser {
  const { tools = [], isTool = (name) => tools.includes(name) } = options;
  const input = new Input();
  const output = createOutput(options.holdForReasoning ?? false);
  const proseUntil = tools.length > 0 ? 0 : Number.POSITIVE_INFINITY;
  const reader = readReply({ input, output, tools, isTool, proseUntil });
  let halfCharacter = "";

  return {
    push(chunk) {
      const text = halfCharacter + chunk;
      halfCharacter = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      input.push(halfCharacter ? text.slice(0, -1) : text);
      reader.next();
      return output.drain();
    },
    end() {
      input.ended = true;
      reader.next();
      output.reasoningSeen();
      return output.drain();
    },
  };
}

/** The calls in a whole text that is known to hold calls, such as `sell(item="axe"), wave()`. */
export function parseCalls(text: string): ParsedCall[] {
  const parser = createParser();
  const events = [...parser.push(`<|tool_call_start|>[${text}]`), ...parser.end()];
  return events.flatMap(({ type, ...call }) => (type === "call" ? (call as ParsedCall) : []));
}

/** Prose up to the next character that may start markup or end a sentence. */
const plainRun = /[^<[{`◁\r\n.!?]+/y;

function* readReply(reply: Reply): Reader<void> {
  const { input, output, tools } = reply;
  let lineStart = true;
  let afterStop = false;
  let inlineCode = false;

  for (let next = yield* input.peek(); next !== ""; next = yield* input.peek()) {
    if (next === "\n" || next === "\r" || (lineStart && /\s/.test(next))) {
      output.gap(yield* input.skipSpace());
      lineStart = true;
      inlineCode = false;
      continue;
    }
    const first: boolean = lineStart;
    const opensSentence: boolean = first || afterStop;
    lineStart = false;
    afterStop = /[.!?]/.test(next) || (afterStop && next === " ");

    if (next === "`" && (yield* input.eat("```"))) {
      yield* readFence(reply);
      continue;
    }
    const format = yield* findFormat(input);
    if (format) {
      if (!(inlineCode && (yield* readRestOfCode(reply)))) {
        yield* readFormat(reply, format);
        lineStart = first;
      }
      inlineCode = false;
      continue;
    }
    const bracket = next === "{" || next === "[";
    const mayBeCall = !inlineCode && (bracket || (opensSentence && (yield* seesToolCall(input, tools))));
    if (mayBeCall && (yield* attemptCalls(reply, unmarked(first), true, bracket ? undefined : "\n"))) {
      yield* readFurtherCalls(reply);
      lineStart = true;
      continue;
    }

    plainRun.lastIndex = input.at;
    const text = (!afterStop && plainRun.exec(input.text)?.[0]) || next;
    input.at += text.length;
    output.text(text);
    if (next === "`") inlineCode = !inlineCode;
  }
}

/** A call with no marker must start its line or end it. In the middle of a sentence it is a quotation. */
function unmarked(startsLine: boolean): CallReader {
  return function* (reading) {
    reading.startsLine = startsLine;
    const calls = yield* readCalls(reading);
    reading.gap = yield* reading.input.take(/[ \t}]*/y);
    if (startsLine || /^[\r\n<;]?$/.test(yield* reading.input.peek())) return calls;
    reading.sure = undefined;
    throw notACall;
  };
}

/** A marker after a backtick is quoted only if the line closes that backtick. */
function* readRestOfCode({ input, output }: Reply): Reader<boolean> {
  input.mark();
  const code = yield* input.take(/[^`\n]*/y);
  if (!(yield* input.eat("`"))) {
    input.rewind();
    return false;
  }
  input.commit();
  output.text(`${code}\``);
  return true;
}

/** A fence is a call if it says so, or if it is data or Python and holds nothing else. Otherwise it is prose. */
function* readFence(reply: Reply): Reader<void> {
  const { input, output } = reply;
  const language = yield* input.take(/\w*/y);
  const announced = /^(tool_code|tool_calls?|tool|function_call)$/i.test(language);
  const mayHoldCalls = announced || /^(json5?|xml|python|)$/i.test(language);
  if (mayHoldCalls && (yield* attemptCalls(reply, readFencedCalls, !announced, "```"))) return;
  output.text(`\`\`\`${language}`);
  if (yield* input.until(["```"], output.text)) output.text("```");
}

const readFencedCalls: CallReader = function* (reading) {
  const { input } = reading;
  const calls: ParsedCall[] = [];
  do {
    yield* input.skipSpace();
    yield* input.eat("<tool_call>");
    for (const call of yield* readCalls(reading)) calls.push(call);
    yield* input.take(/[\s};,]*/y);
    if (yield* input.eat("</tool_call>")) yield* input.skipSpace();
  } while ((yield* input.peek()) !== "" && !(yield* input.eat("```")));
  if (calls.length === 0) throw notACall;
  return calls;
};
