import type { ToolSpec } from "@coreai/core";
import { asksForFacts, asksTheWay } from "./english.ts";
import type { Hints } from "./hints.ts";

/** How the whole decision will most likely read. A wrong guess costs its tokens, so none is made on thin grounds. */
export function draftsOfDecision(line: string, hints: Hints, writes: readonly ToolSpec[]): string[] {
  if (asksForFacts(line)) return ["Kind: question\nAction:"];
  const kind = asksTheWay(line) ? "question" : "request";
  const named = hints.doubtful ? [] : writes.filter((tool) => hints.naming(tool) === "line");
  return draftsOfCalls(hints, named).map((call) => `Kind: ${kind}\nAction:${call}`);
}

/** Each stops at the last token that the model has a say in. */
export function draftsOfCalls(hints: Hints, tools: readonly ToolSpec[]): string[] {
  return tools.flatMap((tool) => {
    const fields = hints.guess(tool).map(([field, value]) => `${field}=${JSON.stringify(value)}`);
    return fields.length > 0 ? ` ${tool.name}(${fields.join(", ").replace(/"$/, "")}` : [];
  });
}
