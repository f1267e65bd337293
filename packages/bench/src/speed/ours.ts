import { subscribe } from "node:diagnostics_channel";
import { setTimeout as sleep } from "node:timers/promises";
import { type Agent, type Backend, createRuntime, tool } from "@coreai/core";
import type { Contenders, Place, Turn } from "./contender.ts";

/** CoreAI as its README uses it, with no option set but the model and the threads. */
export const ours: Contenders = {
  async coreai({ model, threads, folder, lore, cast, maxTokens }) {
    const { llamaCpp } = await import("@coreai/backend-llamacpp");
    const { backend, meter } = metered(llamaCpp({ model, threads, cache: folder }));
    const runtime = createRuntime({ backend, lore, approve: () => true });
    const states = new Map<string, string | undefined>();
    let current: Turn | undefined;

    const agents = new Map(
      cast.map(({ id, instructions, tools: definitions }) => {
        const tools = definitions.map(({ result: _, ...definition }) =>
          tool({ ...definition, run: (input) => current?.act(definition.name, input).result }),
        );
        return [
          id,
          runtime.agent({ id, instructions, tools, maxTokens, seed: 1, state: () => states.get(id) }),
        ];
      }),
    );
    const agentOf = ({ character }: Place) => agents.get(character.id) as Agent;
    await runtime.prepare({ agents: [] });

    return {
      prepare: () => runtime.prepare(),
      async stage(place, before) {
        for (const line of before) await agentOf(place).append(line, place);
        await runtime.prepare({ conversation: place.conversation, agents: [place.character.id] });
      },
      type(place, partial, state) {
        states.set(place.character.id, state);
        agentOf(place).anticipate(partial, place);
      },
      async play(turn) {
        const { conversation, ambient } = turn;
        const bark =
          ambient && ({ priority: "ambient", record: false, toolChoice: "none", signal: ambient } as const);
        if (!ambient) current = turn;
        states.set(turn.character.id, turn.state);
        for await (const event of agentOf(turn).stream(turn.text, { conversation, ...bark })) {
          if (event.type === "text") turn.say(event.text);
        }
      },
      async rest() {
        do await sleep(60);
        while (meter.running > 0);
      },
      tokens: async () => meter.tokens,
      stop: () => runtime.dispose(),
    };
  },
};

/** Counts every token that is computed, and the requests that are running, those that only warm too. */
function metered(inner: Backend) {
  const meter = { tokens: 0, running: 0 };
  subscribe("coreai:llamacpp:batch", (batch) => {
    meter.tokens += (batch as { tokens: number }).tokens;
  });
  const backend: Backend = {
    ...inner,
    async *generate(request) {
      meter.running++;
      try {
        yield* inner.generate(request);
      } finally {
        meter.running--;
      }
    },
  };
  return { backend, meter };
}
