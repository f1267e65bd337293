import type { BackendRequest } from "@coreai/core";
import { type CallFormat, callGrammar } from "@coreai/dialects";
import type { ResponseFormat } from "@mlc-ai/web-llm/lib/openai_api_protocols/chat_completion.js";

/**
 * What the model may write. It speaks freely, and is held to the form once it opens a call. That grammar
 * does not follow live choices, since WebLLM keeps only the last one that it compiled.
 */
export function responseFormat(format: CallFormat, request: BackendRequest): ResponseFormat | undefined {
  const { tools, allowed, toolChoice, output } = request;
  const forced = toolChoice === "required";
  const grammar = () => callGrammar(format, forced ? allowed : tools, forced);
  const calls = (onlyCalls: boolean) => {
    const tags = [
      {
        type: "tag",
        begin: format.open,
        content: { type: "grammar", grammar: grammar() },
        end: format.close,
      },
    ];
    return onlyCalls
      ? { type: "tags_with_separator", tags, separator: "\n", at_least_one: true }
      : { type: "triggered_tags", tags, triggers: [format.open] };
  };
  const mayCall = toolChoice !== "none" && tools.length > 0;
  const elements = [
    ...(mayCall ? [calls(forced || Boolean(output))] : []),
    ...(output && !forced ? [{ type: "json_schema", json_schema: output }] : []),
  ];
  if (elements.length === 0) return undefined;
  const whole = elements.length > 1 ? { type: "or", elements } : elements[0];
  return {
    type: "structural_tag",
    structural_tag: JSON.stringify({ type: "structural_tag", format: whole }),
  };
}
