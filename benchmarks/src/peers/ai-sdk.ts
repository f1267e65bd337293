import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { hermesToolMiddleware } from "@ai-sdk-tool/parser";
import type { Session, Setup } from "@coreai/bench";
import type { Json } from "@coreai/core";
import { jsonSchema, type ModelMessage, stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { startLlamaServer } from "./llama-server.ts";
import { createLineWriter, keyOf, schemaOf, systemOf, tokensFor } from "./prompt.ts";

/** The Vercel AI SDK on llama-server's defaults, with a parser where the template has no place for tools. */
export async function aiSdk(setup: Setup): Promise<Session> {
  const server = await startLlamaServer(setup);
  const plain = createOpenAICompatible({
    name: "llama",
    baseURL: `${server.url}/v1`,
    headers: server.headers,
  })("local");
  // The parser is typed for the version of the SDK before this one, whose middleware this one still takes.
  const parsing = wrapLanguageModel({ model: plain, middleware: hermesToolMiddleware as never });
  const props = await (await fetch(`${server.url}/props`, { headers: server.headers })).json();
  const withTools = (props as { chat_template_caps?: { supports_tools?: boolean } }).chat_template_caps
    ?.supports_tools
    ? plain
    : parsing;
  const histories = new Map<string, ModelMessage[]>();
  const lineOf = createLineWriter();

  return {
    pid: server.pid,
    tokens: server.tokens,
    rest: server.idle,
    stop: server.stop,
    async stage(place, before) {
      const lines = before.map(
        ({ speaker, text }): ModelMessage => ({
          role: speaker === "player" ? "user" : "assistant",
          content: text,
        }),
      );
      histories.set(keyOf(place), lines);
    },
    async play(turn) {
      const tools = turn.character.tools.map((each) => [
        each.name,
        tool({
          description: each.description,
          inputSchema: jsonSchema<Json>(schemaOf(each) as object),
          execute: (input) => turn.act(each.name, input).result,
        }),
      ]);
      const messages: ModelMessage[] = [
        ...(histories.get(keyOf(turn)) ?? []),
        { role: "user", content: lineOf(turn) },
      ];
      const result = streamText({
        ...(tools.length > 0 ? { model: withTools, tools: Object.fromEntries(tools) } : { model: plain }),
        instructions: systemOf(setup, turn.character),
        messages,
        temperature: 0,
        maxOutputTokens: tokensFor(setup, turn),
        stopWhen: stepCountIs(setup.oneReply ? 1 : 2),
        abortSignal: turn.ambient,
        providerOptions: { llama: { chat_template_kwargs: { enable_thinking: false } } },
      });
      for await (const text of result.textStream) turn.say(text);
      if (!turn.ambient) histories.set(keyOf(turn), [...messages, ...(await result.responseMessages)]);
    },
  };
}
