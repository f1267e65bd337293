import { type Backend, type BackendRequest, describeOutcome, type Message, textOf } from "@coreai/core";

export const speakers = [
  "system",
  "tools",
  "player",
  "note",
  "reasoning",
  "model",
  "call",
  "result",
] as const;

export interface Line {
  from: (typeof speakers)[number];
  text: string;
}

function lineOf(message: Message): Line[] {
  // The model's own replies are noted as it wrote them, before core has read them.
  if (message.role === "assistant") return [];
  if (message.role === "user") return [{ from: "player", text: textOf(message.content) }];
  return [
    message.role === "note"
      ? { from: "note", text: message.text }
      : { from: "result", text: describeOutcome(message.outcome) },
  ];
}

/** A backend that notes all that passes through it, each thing once. Disposing of it leaves the inner one open. */
export function transcribed(inner: Backend, lines: Line[]): Backend {
  const seen = new Set<string>();
  function noteRequest({ system, tools, deferred, messages, cacheKey }: BackendRequest): void {
    const declared = [...tools, ...(deferred?.likely ?? [])].map(({ name, description, input, choices }) =>
      JSON.stringify({ name, description, input, choices }),
    );
    const parts: [key: string, lines: Line[]][] = [
      ["system", [{ from: "system", text: system.join("\n").trim() }]],
      ["tools", declared.length > 0 ? [{ from: "tools", text: declared.join("\n") }] : []],
      ...messages.map((message, index): [string, Line[]] => [
        `${cacheKey} ${index} ${message.turn}`,
        lineOf(message),
      ]),
    ];
    for (const [place, part] of parts) {
      const key = `${place} ${JSON.stringify(part)}`;
      if (!seen.has(key)) lines.push(...part);
      seen.add(key);
    }
  }

  return {
    // Warming is for the time that a player spends reading, and here there is none.
    open: async (options) => ({ ...(await inner.open(options)), warms: false }),
    async *generate(request) {
      noteRequest(request);
      let last: Line | undefined;
      for await (const event of inner.generate(request)) {
        if (event.type === "call") {
          last = undefined;
          lines.push({ from: "call", text: `${event.name} ${event.input}` });
        } else if (event.type !== "finish" && event.text) {
          const from = event.type === "reasoning" ? "reasoning" : "model";
          if (last?.from !== from) {
            last = { from, text: "" };
            lines.push(last);
          }
          last.text += event.text;
        }
        yield event;
      }
    },
    dispose: async () => {},
  };
}
