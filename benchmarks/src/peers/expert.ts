import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Character, Place, Session, Setup, Turn } from "@coreai/bench";
import type { Json } from "@coreai/core";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { type Message, openingOf, replyOf, replySchema } from "./expert-prompt.ts";
import { startLlamaServer } from "./llama-server.ts";
import { createLineWriter, keyOf } from "./prompt.ts";

/**
 * llama-server driven by hand, with one JSON Schema for actions and speech. `pinned` is the same
 * with care: a slot for each character, warmed beforehand and after each turn and saved for the next
 * launch, and the attention and loading settings that suit a CPU.
 */
export async function expert(setup: Setup, pinned: boolean): Promise<Session> {
  const { cast, window, folder, maxTokens } = setup;
  await mkdir(folder, { recursive: true });
  const slots = ["-np", `${cast.length}`, "-c", `${cast.length * window}`, "--slot-save-path", folder];
  const server = await startLlamaServer(
    setup,
    pinned ? [...slots, "-cram", "0", "-fa", "off", "-lm", "none"] : [],
  );
  const histories = new Map<string, Message[]>();
  const lineOf = createLineWriter();
  const slotOf = ({ character }: Place) => cast.findIndex(({ id }) => id === character.id);
  const historyOf = (place: Place) => histories.get(keyOf(place)) ?? openingOf(setup, place.character);
  const noThinking = { chat_template_kwargs: { enable_thinking: false } };
  let prepared = false;
  let cold = pinned && existsSync(join(folder, "slot"));

  async function* complete(turn: Turn, messages: Message[], options: object): AsyncGenerator<string> {
    const body = {
      messages,
      stream: true,
      temperature: 0,
      id_slot: pinned ? slotOf(turn) : -1,
      ...noThinking,
      ...options,
    };
    const response = await server.post("/v1/chat/completions", body, turn.ambient);
    const events = response.body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream());
    for await (const { data } of events ?? []) {
      if (data !== "[DONE]") yield JSON.parse(data).choices?.[0]?.delta.content ?? "";
    }
  }

  async function talk(turn: Turn, messages: Message[]): Promise<Message[]> {
    let content = "";
    for await (const text of complete(turn, messages, { max_tokens: maxTokens })) {
      turn.say(text);
      content += text;
    }
    return [...messages, { role: "assistant", content }];
  }

  /** Runs each action as soon as it is whole. After a read or a refusal the speech is asked for again, with the results. */
  async function act(turn: Turn, messages: Message[], tools = turn.character.tools): Promise<Message[]> {
    const format = { type: "json_schema", json_schema: { schema: replySchema(tools) } };
    const [actions, results]: [Json[], Json[]] = [[], []];
    let [content, said, spokenTokens, mustTell] = ["", "", 0, false];
    for await (const text of complete(turn, messages, {
      response_format: format,
      max_tokens: maxTokens + 100,
    })) {
      content += text;
      const [list = "", speech] = content.split(/\]\s*,\s*"say"\s*:\s*"/);
      for (const written of wholeActions(list).slice(actions.length)) {
        const { name, ...input } = JSON.parse(written);
        const { ran, result } = turn.act(name, input);
        actions.push({ name, ...input });
        results.push(result);
        mustTell ||= !ran || tools.some((tool) => tool.name === name && tool.effect === "read");
      }
      if (mustTell && /\}\s*\]/.test(content)) break;
      if (setup.oneReply && speech !== undefined) break;
      const words: string = JSON.parse(`"${/^(?:[^"\\]|\\[^u]|\\u\w{4})*/.exec(speech ?? "")?.[0]}"`);
      turn.say(words.slice(said.length));
      said = words;
      if (said && ++spokenTokens >= maxTokens) break;
    }
    // An empty speech in the history is copied from then on.
    const whole = content.trimEnd().endsWith("}") && !mustTell;
    const reply: Message = {
      role: "assistant",
      content: whole ? content : replyOf(said || "Let me see.", actions),
    };
    if (!mustTell || setup.oneReply) return [...messages, reply];
    return act(
      turn,
      [...messages, reply, { role: "user", content: `Result: ${JSON.stringify(results)}. Tell the player.` }],
      [],
    );
  }

  /** Has a slot read all up to where the player's next words will stand. */
  async function warm(place: Place): Promise<void> {
    await server.idle();
    if (!pinned) return;
    const messages = [...historyOf(place), { role: "user", content: "@@" }];
    const { prompt } = (await (await server.post("/apply-template", { messages, ...noThinking })).json()) as {
      prompt: string;
    };
    const start = prompt.slice(0, prompt.lastIndexOf("@@"));
    await (await server.post("/completion", { prompt: start, n_predict: 0, id_slot: slotOf(place) })).text();
  }

  /** With nothing after it, since a hybrid model could not go back. */
  async function saveOpening(): Promise<void> {
    await warm({ character: cast[0] as Character, conversation: "none yet" });
    await server.post("/slots/0?action=save", { filename: "slot" });
  }

  return {
    pid: server.pid,
    tokens: server.tokens,
    rest: warm,
    async prepare() {
      prepared = true;
      for (const character of cast) await warm({ character, conversation: "player" });
    },
    async stage(place, before) {
      const lines = before.map(
        ({ speaker, text }): Message =>
          speaker === "player"
            ? { role: "user", content: text }
            : { role: "assistant", content: replyOf(text) },
      );
      histories.set(keyOf(place), [...historyOf(place), ...lines]);
      await warm(place);
    },
    async play(turn) {
      if (cold) await server.post("/slots/0?action=restore", { filename: "slot" });
      cold = false;
      const messages: Message[] = [...historyOf(turn), { role: "user", content: lineOf(turn) }];
      const history = await (turn.character.tools.length > 0 ? act : talk)(turn, messages);
      if (!turn.ambient) histories.set(keyOf(turn), history);
    },
    async stop() {
      if (pinned && !prepared && !existsSync(join(folder, "slot"))) await saveOpening().catch(() => {});
      await server.stop();
    },
  };
}

/** The objects inside a reply's list that have closed so far. */
function wholeActions(reply: string): string[] {
  const actions: string[] = [];
  const starts: number[] = [];
  for (const { 0: mark, index } of reply.matchAll(/"(?:[^"\\]|\\.)*"?|[{}]/g)) {
    if (mark === "{") starts.push(index);
    const start = mark === "}" ? starts.pop() : undefined;
    if (start !== undefined && starts.length === 1) actions.push(reply.slice(start, index + 1));
  }
  return actions;
}
