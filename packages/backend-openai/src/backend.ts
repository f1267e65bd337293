import { type Backend, type BackendRequest, CoreAIError } from "@coreai/core";
import { createHttp } from "./http.ts";
import { compactOnLlamaServer } from "./llama-server.ts";
import type { OpenAIOptions } from "./options.ts";
import { toChatRequest } from "./request.ts";
import { readResponse } from "./response.ts";
import { identify, type Server } from "./server.ts";

/** Fields that a reply can do without. A server that refuses one by name is not sent it again. */
const optionalFields: Record<string, RegExp> = {
  chat_template_kwargs: /chat_template_kwargs/,
  reasoning_effort: /reasoning[_. ]effort|think value|support thinking|thinking (level|budget|mode)/i,
  reasoning: /reasoning is mandatory/i,
  stream_options: /stream_options/,
  response_format: /response_format/,
  temperature: /temperature.*(not support|default)|unsupported.*temperature/i,
  seed: /\bseed\b/,
  max_tokens: /max_completion_tokens'? instead/,
};

/** Reaches OpenAI, LM Studio, Ollama, vLLM, llama-server, or any other server with the chat completions API. */
export function openAI(options: OpenAIOptions = {}): Backend {
  const http = createHttp(options);
  const refused = new Set<string>();
  let server: Server | undefined;
  let compact: Backend["generate"] | undefined;

  async function send(request: BackendRequest, to: Server): Promise<Response> {
    const body = toChatRequest(request, to);
    if (refused.has("max_tokens")) body.max_completion_tokens = request.maxTokens;
    for (const field of refused) delete body[field];
    try {
      return await http.send("/chat/completions", { ...body, ...options.body }, request.signal);
    } catch (error) {
      const { code, message } = error as CoreAIError;
      const named = Object.keys(optionalFields).filter(
        (field) => body[field] !== undefined && optionalFields[field]?.test(message),
      );
      if (code !== "bad-request" || named.length === 0) throw error;
      for (const field of named) refused.add(field);
      return send(request, to);
    }
  }

  return {
    async open({ signal }) {
      server = await identify(http, options, signal);
      const { model, contextTokens, props } = server;
      const dropsTools = props?.chat_template_caps?.supports_tools === false;
      compact = props && dropsTools ? compactOnLlamaServer(http, server, props) : undefined;
      return {
        id: model,
        provider: server.kind,
        contextTokens,
        concurrency: props?.total_slots ?? Number.POSITIVE_INFINITY,
        images: props?.modalities?.vision ?? true,
      };
    },

    async *generate(request) {
      if (!server) throw new CoreAIError("bad-request", "This backend is not open. Call open() first.");
      if (request.maxTokens === 0) yield { type: "finish", reason: "stop" };
      else if (compact && request.tools.length > 0) yield* compact(request);
      else yield* readResponse(await send(request, server), http, request.signal);
    },

    dispose: async () => {},
  };
}
