import type { Json } from "@coreai/core";

export type ServerKind =
  | "openai"
  | "llama-server"
  | "ollama"
  | "lm-studio"
  | "vllm"
  | "openrouter"
  | "deepseek"
  | "gemini"
  | "other";

export interface OpenAIOptions {
  /** Such as `http://localhost:1234/v1`. Defaults to `OPENAI_BASE_URL`, or to OpenAI. */
  baseURL?: string;
  /** May be left out for a server that has only one. */
  model?: string;
  /** Defaults to `OPENAI_API_KEY`, but only for the origin that the environment's key is for. */
  apiKey?: string;
  headers?: Readonly<Record<string, string>>;
  /** Further fields for each chat request, such as `top_p`. */
  body?: Readonly<Record<string, Json>>;
  /** Whether the model can see. llama-server tells, and any other server's is taken to. */
  images?: boolean;
  /** Which server's habits to follow. By default the server is asked. */
  server?: ServerKind;
  /** Defaults to the platform's, except that plain HTTP from Node goes over `node:http`. */
  fetch?: typeof fetch;
}
