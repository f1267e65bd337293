import { CoreAIError, type ErrorCode } from "@coreai/core";
import { head, messageOf } from "@coreai/tools";

export interface EndpointOptions {
  /** Such as `http://localhost:8880/v1`. In a page it may be a path, such as `/v1`. */
  baseURL: string;
  model: string;
  apiKey?: string;
  headers?: Readonly<Record<string, string>>;
  /** For each request, with its answer. Defaults to 60 s. */
  timeoutMs?: number;
}

export type Post = (body: FormData | object, signal?: AbortSignal) => Promise<Uint8Array>;

const byStatus: Record<number, ErrorCode> = {
  401: "auth",
  402: "quota",
  403: "auth",
  413: "too-large",
  429: "rate-limit",
};

/** One path of a server. Every failure is a `CoreAIError` that holds no secret. */
export function createEndpoint(path: string, options: EndpointOptions): Post {
  const { baseURL, model, timeoutMs = 60_000 } = options;
  const url = URL.parse(baseURL, baseURL?.startsWith("/") ? globalThis.location?.href : undefined);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || !model) {
    const needs = 'a "model", and a "baseURL" like http://localhost:8880/v1 with no password in it';
    throw new CoreAIError("bad-request", `An audio endpoint needs ${needs}.`);
  }
  url.pathname = (url.pathname.replace(/\/+$/, "") || "/v1") + path;
  const apiKey = options.apiKey?.trim();
  const headers = { ...(apiKey && { authorization: `Bearer ${apiKey}` }), ...options.headers };
  const secrets = [apiKey ?? "", ...Object.values(options.headers ?? {}), ...url.searchParams.values()]
    .map((secret) => secret.trim().replace(/^Bearer /, ""))
    .filter((secret) => secret.length >= 6);
  const quote = (text: string) =>
    head(
      secrets.reduce((rest, secret) => rest.replaceAll(secret, "[hidden]"), text).replace(/\s+/g, " "),
      400,
    );

  async function send(body: FormData | object, signal: AbortSignal) {
    const isForm = body instanceof FormData;
    const response = await fetch(url as URL, {
      method: "POST",
      headers: { ...(!isForm && { "content-type": "application/json" }), ...headers },
      body: isForm ? body : JSON.stringify(body),
      // A redirect would carry the words, and any key in a header of its own, to another origin.
      redirect: "error",
      signal,
    });
    return { status: response.status, bytes: new Uint8Array(await response.arrayBuffer()) };
  }

  return async (body, signal) => {
    const timeout = AbortSignal.timeout(Math.min(timeoutMs, 2 ** 31 - 1));
    const either = AbortSignal.any([timeout, ...(signal ? [signal] : [])]);
    const { status, bytes } = await send(body, either).catch((error: Error) => {
      if (signal?.aborted) throw new CoreAIError("cancelled", "The request for audio was cancelled.");
      if (timeout.aborted)
        throw new CoreAIError("timeout", `${url.origin} gave no answer in ${timeoutMs} ms.`);
      const reason = quote(messageOf(error.cause ?? error));
      throw new CoreAIError("server", `${url.origin} could not be reached (${reason}). Check the URL.`);
    });
    if (status < 300) return bytes;
    const said = new TextDecoder().decode(bytes);
    const fault = status >= 500 ? "server" : "bad-request";
    const code = said.includes("insufficient_quota") ? "quota" : (byStatus[status] ?? fault);
    throw new CoreAIError(code, `${url.origin}${url.pathname} answered ${status}: ${quote(said)}`);
  };
}
