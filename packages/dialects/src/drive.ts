import type { BackendEvent, BackendRequest, Usage } from "@coreai/core";
import { letFramePass } from "@coreai/tools";
import { compactDialect } from "./compact/dialect.ts";
import { Decoder } from "./decoder.ts";
import { createDefuse } from "./defuse.ts";
import type { Dialect, Prompt } from "./dialect.ts";
import { detectCallFormat, nativeDialect } from "./native.ts";
import { createChatTemplate, type TemplateSource } from "./template.ts";
import type { TokenModel } from "./token-model.ts";

export interface DialectOptions extends TemplateSource {
  /** The texts of the model's control tokens, which no player may write. */
  controlTokens?: readonly string[];
  /** Uses the compact dialect even if the model has a format of its own. */
  compact?: boolean;
}

/** The model's own call format where its template has one that we know, and the compact one otherwise. */
export function createDialect(options: DialectOptions): Dialect {
  const template = createChatTemplate(options);
  const defuse = createDefuse(options.controlTokens);
  const format = options.compact ? undefined : detectCallFormat(template);
  return format ? nativeDialect(template, format, defuse) : compactDialect(template, defuse);
}

/** A prompt as a backend has readied it. `cached` is how many of its tokens need no computing. */
export interface LoadedPrompt {
  model: TokenModel;
  tokens: readonly number[];
  cached: number;
  /** Has the model read the tokens, and write nothing. */
  warm?(): Promise<unknown>;
}

type Load = (prompt: Prompt) => Promise<LoadedPrompt>;

/** A backend's whole `generate`, given its way of readying a prompt. */
export async function* drive(
  dialect: Dialect,
  request: BackendRequest,
  load: Load,
): AsyncGenerator<BackendEvent> {
  if (request.maxTokens === 0) return yield await warm(dialect, request, load);

  const passes: { loaded: LoadedPrompt; decoder: Decoder }[] = [];
  let promptTokens = 0;
  const events = dialect.reply(request, async (prompt) => {
    const loaded = await load(prompt);
    // A short limit is meant for speech, and must not cut off the decision before it.
    const maxTokens = prompt.lane === "decide" ? Math.max(request.maxTokens, 256) : request.maxTokens;
    const decoder = new Decoder(loaded.model, loaded.tokens, maxTokens);
    passes.push({ loaded, decoder });
    if (prompt.lane !== "decide") promptTokens = loaded.tokens.length;
    return decoder;
  });
  const usage = (): Usage => {
    const sum = (count: (pass: (typeof passes)[number]) => number) =>
      passes.reduce((total, pass) => total + count(pass), 0);
    return {
      inputTokens: sum(({ loaded }) => loaded.tokens.length),
      outputTokens: sum(({ decoder }) => decoder.length),
      cachedTokens: sum(({ loaded }) => loaded.cached),
    };
  };

  let next = await events.next();
  for (; !next.done; next = await events.next()) yield { ...next.value, usage: usage(), promptTokens };
  const reason = passes.at(-1)?.decoder.exhausted ? "length" : "stop";
  yield { type: "finish", reason, usage: usage(), promptTokens, echo: next.value };
}

async function warm(dialect: Dialect, request: BackendRequest, load: Load): Promise<BackendEvent> {
  const { messages, typing = "" } = request;
  const prompts = dialect.upcoming(request);
  // A long template takes milliseconds to render.
  await letFramePass();
  // The notes before the next line tell of the game's state, which may change before that line comes.
  const settled = messages.slice(0, messages.findLastIndex(({ role }) => role !== "note") + 1);
  const stable =
    settled.length < messages.length ? dialect.upcoming({ ...request, messages: settled }) : prompts;
  const usage = { inputTokens: 0, outputTokens: 0, cachedTokens: 0 };
  for (const [index, prompt] of prompts.entries()) {
    // A space belongs to the token after it.
    const text = (prompt.text + typing).replace(/ $/, "");
    const loaded = await load({ ...prompt, text, stable: stable[index]?.text });
    await loaded.warm?.();
    usage.inputTokens += loaded.tokens.length;
    usage.cachedTokens += loaded.cached;
  }
  return { type: "finish", reason: "stop", usage };
}
