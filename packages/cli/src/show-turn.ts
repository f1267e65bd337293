import { styleText } from "node:util";
import { describeOutcome, type SettledCall, type TurnEvent } from "@coreai/core";
import { duration, printable } from "./printable.ts";

export const dim = (text: string): string => styleText("dim", text);

export function formatCall({ name, input, outcome }: SettledCall): string {
  const fields = Object.entries(input ?? {}).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return printable(`${name}(${fields.join(", ")}) → ${describeOutcome(outcome)}`).replace(/\s+/g, " ");
}

/** Prints a turn as it happens: speech, calls, and then its timings. */
export async function showTurn(speaker: string, events: AsyncIterable<TurnEvent>): Promise<void> {
  const { stdout } = process;
  const started = performance.now();
  const times: { action?: number; "first word"?: number } = {};
  let speaking = false;
  const endSpeech = () => {
    if (speaking) stdout.write("\n");
    speaking = false;
  };
  const aside = (text: string) => {
    endSpeech();
    stdout.write(`  ${text}\n`);
  };

  try {
    for await (const event of events) {
      if (event.type === "text") {
        times["first word"] ??= performance.now() - started;
        if (!speaking) stdout.write(`${styleText(["bold", "yellow"], `${speaker}:`)} `);
        stdout.write(printable(speaking ? event.text : event.text.trimStart()));
        speaking = true;
      } else if (event.type === "retract") {
        aside(dim("(takes that back)"));
      } else if (event.type === "result") {
        times.action ??= performance.now() - started;
        const mark = event.outcome.status === "ok" ? styleText("green", "✓") : styleText("red", "✗");
        aside(`${mark} ${dim(formatCall(event))}`);
      } else if (event.type === "finish") {
        const { inputTokens, cachedTokens, outputTokens, estimated } = event.usage;
        const parts = Object.entries({ ...times, turn: performance.now() - started }).map(
          ([name, ms]) => `${name} ${duration(ms)}`,
        );
        parts.push(
          `${estimated ? "about " : ""}${inputTokens - cachedTokens} new tokens in, ${outputTokens} out`,
        );
        aside(dim([...parts, ...(event.reason === "stop" ? [] : [event.reason])].join(" · ")));
      }
    }
  } finally {
    endSpeech();
  }
}
