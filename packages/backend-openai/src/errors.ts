import { CoreAIError, type ErrorCode } from "@coreai/core";
import { head, isObject } from "@coreai/tools";

/** What a server said went wrong: an HTTP error, or an error inside a 200. */
export interface Complaint {
  status?: number;
  body: unknown;
  headers?: Headers;
}

const overflow =
  /context[ _](length|size|window|limit)|exceed_context|maximum (model|prompt) length|max_model_len|(prompt|input) is too long|input token count.*exceeds|too many (input|prompt) tokens|reduce the length|context the overflows|n_keep.*n_ctx/i;
const quota =
  /insufficient[_ ](quota|balance|credit|funds)|(credit|account) balance|billing_(hard_limit|not_active)|out of credits|PerDay/i;
const badKey =
  /invalid[_ ]api[_ ]key|api[_ ]key (not valid|expired)|API_KEY_INVALID|incorrect api key|authentication_error/i;
/** LM Studio answers a wrong path with a 200, and llama-server tools that it has turned off with a 500. */
const badSetup = /Unexpected endpoint or method|requires --jinja/;

const advice: Partial<Record<ErrorCode, string>> = {
  auth: 'Check the key: "apiKey" in code, or --key on the command line.',
  quota: "Check the account's balance, or use another backend.",
  "rate-limit": "Wait, or send fewer requests.",
  "context-overflow": "Shorten the instructions and tools, or give the model a larger context.",
  "bad-request": "Check the model's name, the URL and the options.",
  server: "Try again, or check the server.",
};

export function toServerError({ status, body, headers }: Complaint, origin: string): CoreAIError {
  const detail = unwrap(body);
  const text = typeof body === "string" ? body : (JSON.stringify(body) ?? "");
  const inner = isObject(detail) ? Number(detail.code) || Number(detail.status) : undefined;
  const code = classify(status ?? (inner && inner >= 400 && inner < 600 ? inner : undefined), text);
  const said =
    isObject(detail) && typeof detail.message === "string"
      ? detail.message
      : typeof detail === "string"
        ? detail
        : text;
  const reason = head(said.replace(/\s+/g, " ").trim(), 400).replace(/\.$/, "");
  const message = `${origin} answered ${status ?? "with an error"}${reason && `: ${reason}`}. ${advice[code]}`;
  return new CoreAIError(code, message, { retryAfterMs: retryAfterOf(headers, text) });
}

/** Gemini wraps its error in a list, and most others in `error`. */
function unwrap(body: unknown): unknown {
  if (Array.isArray(body)) return unwrap(body[0]);
  return isObject(body) && body.error ? unwrap(body.error) : body;
}

/** The words decide before the status: llama-server reports an overflow as a 500, and OpenAI no credit as a 429. */
function classify(status: number | undefined, text: string): ErrorCode {
  if (status === 402 || quota.test(text)) return "quota";
  // OpenAI's 429 for a prompt above a whole minute's allowance does not pass with time.
  if (/Request too large for/.test(text)) return "context-overflow";
  if (status === 429 || (status === undefined && /rate[_ ]limit/i.test(text))) return "rate-limit";
  if (status === 401 || status === 403 || badKey.test(text)) return "auth";
  if (status === 413 || overflow.test(text)) return "context-overflow";
  if (badSetup.test(text)) return "bad-request";
  if (status === undefined) return /invalid_request/.test(text) ? "bad-request" : "server";
  return status >= 500 || status === 408 || status === 409 ? "server" : "bad-request";
}

function retryAfterOf(headers: Headers | undefined, text: string): number | undefined {
  const header = headers?.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now(),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(text)?.[1]) * 1000,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
