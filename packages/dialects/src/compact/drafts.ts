import type { ToolSpec } from "@coreai/core";
import { asksForFacts, asksTheWay } from "./english.ts";
import type { Hints } from "./hints.ts";
import { openCall } from "./shorthand.ts";

/** How the whole decision will most likely read. A wrong guess costs its tokens, so none is made on thin grounds. */
export function draftsOfDecision(
  line: string,
  hints: Hints,
  tools: readonly ToolSpec[],
  fixed: readonly ToolSpec[],
): string[] {
  if (asksForFacts(line)) return ["Kind: question\nAction:"];
  const kind = asksTheWay(line) ? "question" : "request";
  const calls = hints.doubtful ? [] : draftsOfCalls(hints, tools, fixed, ["line"]);
  return calls.map((call) => `Kind: ${kind}\nAction:${call}`);
}

/** Writes that are named in one of these places. Each stops at the last token that the model has a say in. */
export function draftsOfCalls(
  hints: Hints,
  tools: readonly ToolSpec[],
  fixed: readonly ToolSpec[],
  places: readonly string[] = ["line", "before"],
): string[] {
  const writes = tools.filter((tool) => tool.effect !== "read");
  return places
    .flatMap((place) => writes.filter((tool) => hints.naming(tool) === place))
    .slice(0, 4)
    .flatMap((tool) => {
      const fields = hints.guess(tool);
      return fields.length > 0 ? ` ${openCall(tool, fixed, fields).replace(/"$/, "")}` : [];
    });
}
