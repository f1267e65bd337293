import type { Json, JsonSchema, ToolSpec } from "@coreai/tools";
import type { Message } from "./message.ts";
import type { Priority } from "./scheduler.ts";
import type { Usage } from "./usage.ts";

/** A way to reach a model. `backendConformance` in `@coreai/core/testing` checks one. */
export interface Backend {
  /** Called before the first request, and again only if it failed. */
  open(options: OpenOptions): Promise<BackendInfo>;
  /** Ends with one `finish`, or throws a `CoreAIError`. Never retries, truncates or runs a tool. */
  generate(request: BackendRequest): AsyncIterable<BackendEvent>;
  /**
   * Drops all that it has cached of the conversation with this `cacheKey`, on disk too, and even before `open`.
   * What is only `stale` is of no more use, and may stay in memory where dropping it costs much.
   */
  forget?(cacheKey: string, options?: { stale?: boolean }): Promise<void>;
  /** Safe to call twice, and before `open`. With `resumes`, a later launch goes on with these conversations. */
  dispose(options?: { resumes?: boolean }): Promise<void>;
}

export interface OpenOptions {
  signal: AbortSignal;
  onProgress?: OnProgress;
}

export interface BackendInfo {
  /** The model's name. Events, prices and echoes go by it. */
  id: string;
  /** What runs it, such as `openai` or `llama.cpp`. */
  provider?: string;
  contextTokens?: number;
  /** How many requests it can serve at once. */
  concurrency: number;
  images: boolean;
  /** Whether a request with `maxTokens: 0` makes later ones faster. */
  warms?: boolean;
  /** Its requests share one processor. While a player waits, less urgent ones do not run at all. */
  local?: boolean;
}

export type Progress =
  /** `done` and `total` count bytes while a file is fetched or converted. */
  | { stage: "download" | "convert" | "verify" | "load" | "warm"; name: string; done: number; total: number }
  /** One line that the user should read, such as a change of model. */
  | { stage: "notice"; message: string };

export type OnProgress = (progress: Progress) => void;

export interface Sampling {
  temperature?: number;
  seed?: number;
  /** The most tokens in one reply. Defaults to 1,024. */
  maxTokens?: number;
  /** Defaults to `off`: a player is waiting. */
  reasoning?: "off" | "low" | "high";
}

/** Tools that the prompt does not declare. */
export interface Deferred<Each = ToolSpec> {
  tools: readonly Each[];
  /** The declared tool through which they are called, as `{ tool, input }`. */
  dispatcher: string;
  /** The end of the agent's instructions, which tells of them. */
  catalogue: string;
}

export interface BackendRequest extends Sampling {
  /** The lore, then the agent. */
  system: readonly string[];
  /** What the prompt shows. It stays the same while a conversation grows. */
  tools: readonly ToolSpec[];
  /** A call to one of these is in `messages` under its own name. `likely` is for a model that cannot look them up. */
  deferred?: Deferred & { likely: readonly ToolSpec[] };
  /** Grows only at its end. */
  messages: readonly Message[];
  /** What may be called now, with live choices. Enforced, never shown. */
  allowed: readonly ToolSpec[];
  toolChoice: "auto" | "required" | "none";
  /** False when nobody will hear the reply, so only its calls matter. */
  speech: boolean;
  /** The reply must be JSON of this shape. */
  output?: JsonSchema;
  /** Names the conversation, as a hint. No result depends on it. */
  cacheKey: string;
  /** 0 only warms the cache. */
  maxTokens: number;
  /** With `maxTokens: 0`: how the player's next line begins. */
  typing?: string;
  /** Defaults to `player`. Any other may be aborted at any time, and should stop quickly. */
  priority?: Priority;
  signal: AbortSignal;
}

/**
 * `usage` is the count so far. The latest one stands for a reply that core cuts short. Where it sums
 * several prompts, `promptTokens` is the size of the one that holds the whole conversation, or 0.
 */
export type BackendEvent = { usage?: Usage; promptTokens?: number } /**
 * `text` is raw, and core looks for reasoning and calls in it. Nothing in `speech` is ever run.
 * An empty text only shows that the model is still working.
 */ & (
  | { type: "text" | "speech" | "reasoning"; text: string }
  /** `input` is the model's JSON, assembled but not parsed. */
  | { type: "call"; name: string; input: string }
  | { type: "finish"; reason: "stop" | "length" | "filtered"; echo?: Json }
);
