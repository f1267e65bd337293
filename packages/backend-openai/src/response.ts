import { type BackendEvent, CoreAIError, type Json, type Usage } from "@coreai/core";
import { CallAssembler, type CallDelta } from "./call-assembler.ts";
import { readFrames } from "./frames.ts";
import type { Http } from "./http.ts";
import type { Echo } from "./request.ts";

type Content = string | null | { type?: string; text?: string; thinking?: Content }[];

type TextEvent = { type: "text" | "reasoning"; text: string };

interface Delta {
  content?: Content;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  /** OpenRouter's signed reasoning. */
  reasoning_details?: Json[] | null;
  tool_calls?: CallDelta[] | null;
}

interface Chunk {
  object?: string;
  error?: unknown;
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null; error?: unknown }[] | null;
  usage?: {
    prompt_tokens?: number;
    completion_tokens?: number;
    prompt_tokens_details?: { cached_tokens?: number } | null;
  } | null;
  /** llama-server's own counts. */
  timings?: { cache_n?: number };
}

const reasons: Record<string, "length" | "filtered"> = {
  length: "length",
  model_length: "length",
  content_filter: "filtered",
};
/** Finish reasons that mean the server gave up. */
const failures = /^(error|abort|insufficient_system_resource)$/;

/** Turns a chat response, streamed or not, into backend events. */
export async function* readResponse(
  response: Response,
  http: Http,
  signal: AbortSignal,
): AsyncGenerator<BackendEvent> {
  const calls = new CallAssembler();
  const fields: Echo["fields"] = {};
  const events: TextEvent[] = [];
  let usage: Usage | undefined;
  let reason: string | undefined;
  let done = false;

  /** Tokens that arrive together go on together, so a busy process does less for each. */
  function add(type: TextEvent["type"], text: string): void {
    const last = events.at(-1);
    if (last?.type === type) last.text += text;
    else events.push({ type, text });
  }

  /** Mistral sends typed parts where others send a string. */
  function addContent(content: Content | undefined, type: TextEvent["type"]): void {
    if (content && typeof content === "string") add(type, content);
    for (const part of Array.isArray(content) ? content : []) {
      if (part.type === "thinking") addContent(part.thinking, "reasoning");
      else addContent(part.text, type);
    }
  }

  function take(chunk: Chunk | null): void {
    const choice = chunk?.choices?.[0];
    const error =
      chunk?.error ||
      choice?.error ||
      (chunk?.object === "error" && chunk) ||
      (Array.isArray(chunk) && chunk[0]?.error);
    if (error) throw http.complain({ body: error });
    if (choice?.finish_reason && failures.test(choice.finish_reason))
      throw http.complain({ body: `The reply ended with "${choice?.finish_reason}"` });
    reason = choice?.finish_reason || reason;
    usage = (chunk && usageOf(chunk)) ?? usage;

    const delta = choice?.delta ?? choice?.message;
    if (!delta) return;
    // vLLM sends both names with the same text.
    const field = delta.reasoning_content ? "reasoning_content" : "reasoning";
    const reasoning = delta[field];
    if (reasoning && typeof reasoning === "string") {
      fields[field] = `${fields[field] ?? ""}${reasoning}`;
      add("reasoning", reasoning);
    }
    if (delta.reasoning_details?.length) {
      fields.reasoning_details ??= [];
      (fields.reasoning_details as Json[]).push(...delta.reasoning_details);
    }
    addContent(delta.content || delta.refusal, "text");
    // In a whole message every entry is a call of its own, whatever its index says.
    for (const [index, call] of (delta.tool_calls ?? []).entries())
      calls.add(choice?.delta ? call : { ...call, index });
    if (delta.tool_calls?.length) add("text", "");
  }

  try {
    for await (const frames of readFrames(response)) {
      const end = frames.findIndex((frame) => "done" in frame);
      done = end >= 0;
      try {
        for (const frame of done ? frames.slice(0, end) : frames)
          if ("data" in frame) take(frame.data as Chunk | null);
      } finally {
        // Text that came before an error in the same piece is still the model's.
        for (const event of events.splice(0)) yield event;
      }
      if (done) break;
    }
  } catch (error) {
    signal.throwIfAborted();
    // Once the model has finished, a lost connection costs only the token counts.
    if (error instanceof CoreAIError && !(reason && error.code === "interrupted")) throw error;
  }
  if (!reason && !done) {
    throw new CoreAIError(
      "interrupted",
      "The connection closed in the middle of the reply. Try again, or check the server.",
    );
  }

  const assembled = calls.finish();
  const ending = reasons[reason ?? ""] ?? "stop";
  for (const { name, input } of assembled) {
    // A call that ran out of tokens before its first argument is not a call without arguments.
    yield { type: "call", name, input: input || (ending === "length" || !reason ? "{" : "") };
  }
  const echo = { calls: assembled.map(({ id, extra_content }) => ({ id, extra_content })), fields };
  yield {
    type: "finish",
    reason: ending,
    usage,
    ...(assembled.length > 0 && { echo: JSON.parse(JSON.stringify(echo)) }),
  };
}

function usageOf({ usage, timings }: Chunk): Usage | undefined {
  if (typeof usage?.prompt_tokens !== "number") return undefined;
  return {
    inputTokens: usage.prompt_tokens,
    outputTokens: usage.completion_tokens ?? 0,
    cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? timings?.cache_n ?? 0,
  };
}
