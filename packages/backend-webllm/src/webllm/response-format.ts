import type { BackendRequest } from "@coreai/core";
import { type CallFormat, callGrammar } from "@coreai/dialects";
import type { ResponseFormat } from "@mlc-ai/web-llm/lib/openai_api_protocols/chat_completion.js";

/**
 * What the model may write. It speaks freely, and is held to the form once it opens a call. That grammar
 * does not follow live choices, since WebLLM keeps only the last one that it compiled.
 */
export function responseFormat(calls: CallFormat, request: BackendRequest): ResponseFormat | undefined {
  const format = structureOf(calls, request);
  return (
    format && { type: "structural_tag", structural_tag: JSON.stringify({ type: "structural_tag", format }) }
  );
}

function structureOf(format: CallFormat, { tools, allowed, toolChoice, output }: BackendRequest) {
  const answer = output && { type: "json_schema", json_schema: output };
  if (toolChoice === "none" || tools.length === 0) return answer;
  const forced = toolChoice === "required";
  const content = { type: "grammar", grammar: callGrammar(format, forced ? allowed : tools, forced) };
  const call = { type: "tag", begin: format.open, content, end: format.close };
  if (forced) return { type: "tags_with_separator", tags: [call], separator: "\n", at_least_one: true };
  // One call at a time here: XGrammar refuses an `or` of a list and a value.
  if (answer) return { type: "or", elements: [call, answer] };
  return { type: "triggered_tags", tags: [call], triggers: [format.open] };
}
