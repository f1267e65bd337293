import type { BackendRequest } from "@coreai/core";
import { letFramePass } from "@coreai/tools";
import { type CallFormat, callFormats, callSegments } from "./call-formats.ts";
import { type ChatMessage, startChat, toChat, toChatTools } from "./chat.ts";
import type { Defuse } from "./defuse.ts";
import { type Dialect, type Prompt, sharedStarts } from "./dialect.ts";
import { outputSegments } from "./notation.ts";
import { createSampler } from "./sampler.ts";
import { choice, literal, type Preference } from "./segments.ts";
import type { ChatTemplate } from "./template.ts";

const defaultTemperature = 0.7;

/** The format in which a template writes calls, if it is one that we know and the template shows tools. */
export function detectCallFormat(template: ChatTemplate): CallFormat | undefined {
  const parameters = { type: "object", properties: { key: { type: "string" } }, required: ["key"] };
  const tools = [
    { type: "function", function: { name: "probe", description: "Probing.", parameters } },
  ] as const;
  const chat: ChatMessage[] = [
    { role: "user", content: "Go." },
    {
      role: "assistant",
      content: "",
      tool_calls: [
        { id: "call00001", type: "function", function: { name: "probe", arguments: { key: "value" } } },
      ],
    },
    { role: "tool", tool_call_id: "call00001", content: "Done." },
  ];
  try {
    const text = template.render(chat, { tools });
    const written = ({ open, lead, join, notation }: CallFormat) =>
      `${open}${lead}probe${join}${notation.open}${notation.key("key")}`;
    return text.includes("Probing.")
      ? callFormats.find((format) => text.includes(written(format)))
      : undefined;
  } catch {
    return undefined;
  }
}

/** The model's own template and call format. It speaks freely, and is held to the form once it opens a call. */
export function nativeDialect(template: ChatTemplate, format: CallFormat, defuse: Defuse): Dialect {
  function prepare(request: BackendRequest) {
    const options = {
      tools: toChatTools(request.tools, defuse),
      thinking: (request.reasoning ?? "off") !== "off",
    };
    const heads = sharedStarts(request).map((system) =>
      template.renderHead(startChat(system.map(defuse)), options),
    );
    return { chat: toChat(request, defuse), options, heads };
  }

  return {
    name: format.name,
    lanes: ["speak"],
    upcoming(request) {
      const { chat, options, heads } = prepare(request);
      return [{ lane: "speak", heads, text: template.renderOpen(chat, options) }];
    },

    async *reply(request, begin) {
      const { toolChoice, output, temperature = defaultTemperature, seed } = request;
      const { chat, options, heads } = prepare(request);
      const prompt: Prompt = { lane: "speak", heads, text: template.render(chat, options) };
      // Templates drop the think block from past turns, so the next turn rewinds to just before it.
      if (chat.at(-1)?.role === "user") {
        await letFramePass();
        prompt.stable = template.render(chat, options, false);
      }
      const decoder = await begin(prompt);
      const sampler = createSampler(temperature, seed);
      const forced = toolChoice === "required";
      const call = () => callSegments(format, forced ? request.allowed : request.tools, forced);
      const { reasoning, open, awaits } = format;

      let thinking = prompt.text.trimEnd().endsWith(reasoning.open);
      if (thinking) yield { type: "text", text: reasoning.open };
      if (forced || output) {
        for await (const text of thinking ? decoder.speak(sampler) : []) {
          yield { type: "text", text };
          if (text.includes(reasoning.close)) break;
        }
        const calls = toolChoice === "none" ? [] : [() => [literal(open), ...call()]];
        const answers = output && !forced ? [() => outputSegments(output)] : [];
        const segments = [literal(thinking ? "\n\n" : ""), ...choice(...calls, ...answers)];
        const { text, whole } = await decoder.follow(segments, forced ? undefined : sampler);
        yield { type: "text", text };
        if (!forced || !whole) return undefined;
        thinking = false;
      }

      const noCall: Preference = (_, piece) => (piece === open ? Number.NEGATIVE_INFINITY : 0);
      for (let opened = true; opened; ) {
        let recent = "";
        opened = false;
        for await (const text of decoder.speak(sampler, toolChoice === "none" ? noCall : undefined)) {
          if (text === awaits) return undefined;
          yield { type: "text", text };
          recent = (recent + text).slice(-32);
          if (recent.endsWith(reasoning.open)) thinking = true;
          if (recent.includes(reasoning.close)) thinking = false;
          opened = !thinking && recent.endsWith(open);
          if (opened) break;
        }
        if (!opened) return undefined;
        const { text, whole } = await decoder.follow(call());
        yield { type: "text", text };
        opened = whole;
      }
      return undefined;
    },
  };
}
