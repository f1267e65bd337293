import { isObject } from "@coreai/tools";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { Refusal } from "../faults.ts";
import type { ProxyOptions } from "../options.ts";
import type { Settlement } from "./accounts.ts";

export const lostProvider = (): Refusal =>
  new Refusal("server", "The provider failed to answer.", { status: 502 });

export function post(
  { baseURL, apiKey }: ProxyOptions,
  body: string,
  signal: AbortSignal,
): Promise<Response> {
  const url = new URL(baseURL);
  url.pathname = url.pathname.replace(/\/*$/, "/chat/completions");
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    redirect: "error",
    body,
    signal,
  });
}

/** A provider may quote the key, or name the account. Only what is wrong with the request itself is passed on. */
export async function refusalOf(response: Response, { apiKey }: ProxyOptions): Promise<Refusal> {
  const body = await response.json().catch(() => undefined);
  if (response.status === 429) {
    const retryAfterMs = 1000 * (Number(response.headers.get("retry-after")) || 1);
    return new Refusal("rate-limit", "The provider is at its limit.", { retryAfterMs });
  }
  const message = body?.error?.message;
  if (![400, 413, 422].includes(response.status) || typeof message !== "string") return lostProvider();
  return new Refusal("bad-request", (apiKey ? message.replaceAll(apiKey, "[key]") : message).slice(0, 1000));
}

export type Chunk = Record<string, unknown> & { choices?: { finish_reason?: unknown }[] };

/** The objects of a reply: the one that is all of it, or those of its stream. Throws if it breaks off. */
export async function* chunksOf(response: Response, streams: boolean): AsyncGenerator<Chunk> {
  const checked = (chunk: unknown) => {
    if (!isObject(chunk) || chunk.error) throw lostProvider();
    return chunk as Chunk;
  };
  if (!streams) return yield checked(await response.json());
  let finished = false;
  const text = (response.body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream());
  for await (const { data } of text.pipeThrough(new EventSourceParserStream())) {
    if (data === "[DONE]") return;
    const chunk = checked(JSON.parse(data));
    finished ||= Boolean(chunk.choices?.[0]?.finish_reason);
    yield chunk;
  }
  if (!finished) throw lostProvider();
}

export function usageOf({ usage }: Chunk): Settlement["usage"] {
  const { prompt_tokens: input, completion_tokens: output } = Object(usage);
  const counts =
    [input, output].every((count) => Number.isInteger(count) && count >= 0) && input + output > 0;
  return counts ? { input, output } : undefined;
}
