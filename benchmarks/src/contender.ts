// Runs one contender on one workload, in a fresh process, and reports its CPU time a turn.
import { z } from "zod";
import { call, instructions, line, speech } from "./workload.ts";

const [name = "", workload, baseURL = ""] = process.argv.slice(2);
const description = "Sell an item from the shop to the player.";
const input = z.object({ item: z.string(), quantity: z.int().min(1).default(1) });
let sales = 0;
const sell = () => ({ sold: ++sales });

/** Makes a new character, streams one turn, and returns what it said. */
type Play = (id: string) => Promise<string>;

async function coreAI(transport?: typeof fetch): Promise<Play> {
  const [{ createRuntime, tool }, { openAI }] = await Promise.all([
    import("@coreai/core"),
    import("@coreai/backend-openai"),
  ]);
  const ai = createRuntime({
    backend: openAI({ baseURL, model: "mock", fetch: transport }),
    limits: { concurrency: 1000 },
  });
  const tools = [tool({ name: call.name, description, input, run: sell })];
  return async (id) => {
    let text = "";
    for await (const event of ai.agent({ id, instructions, tools }).stream(line)) {
      if (event.type === "text") text += event.text;
    }
    return text;
  };
}

const contenders: Record<string, () => Promise<Play>> = {
  CoreAI: () => coreAI(),
  /** As it runs over HTTPS and in browsers. */
  "CoreAI on fetch": () => coreAI(fetch),
  /** The floor: the same two requests, with their events parsed and nothing else done. */
  async "bare fetch"() {
    async function request(role: string): Promise<string> {
      const response = await fetch(`${baseURL}/chat/completions`, {
        method: "POST",
        body: JSON.stringify({ messages: [{ role }] }),
      });
      const decoder = new TextDecoder();
      let body = "";
      for await (const piece of response.body ?? []) body += decoder.decode(piece, { stream: true });
      return Array.from(
        body.matchAll(/^data: (\{.*)/gm),
        ([, data = ""]) => JSON.parse(data).choices[0]?.delta.content,
      ).join("");
    }
    return async () => {
      await request("user");
      sell();
      return request("tool");
    };
  },
  async "AI SDK"() {
    const [{ stepCountIs, streamText, tool }, { createOpenAICompatible }] = await Promise.all([
      import("ai"),
      import("@ai-sdk/openai-compatible"),
    ]);
    const model = createOpenAICompatible({ name: "mock", baseURL, includeUsage: true })("mock");
    const tools = { [call.name]: tool({ description, inputSchema: input, execute: sell }) };
    return async () => {
      let text = "";
      const result = streamText({ model, instructions, prompt: line, tools, stopWhen: stepCountIs(12) });
      for await (const piece of result.textStream) text += piece;
      return text;
    };
  },
};

const play = await (contenders[name] as () => Promise<Play>)();
let turns = 0;
async function turn() {
  if ((await play(`npc ${turns++}`)) !== speech) throw new Error(`${name} lost some speech.`);
}

for (let count = 0; count < 50; count++) await turn();
const size = workload === "crowd" ? 1000 : 300;
const before = process.cpuUsage();
if (workload === "crowd") await Promise.all(Array.from({ length: size }, turn));
else for (let count = 0; count < size; count++) await turn();
const { user, system } = process.cpuUsage(before);
if (sales !== turns) throw new Error(`${name} ran ${sales} calls in ${turns} turns.`);
process.send?.({ cpuMs: (user + system) / 1000 / size, peakMB: process.resourceUsage().maxRSS / 1024 }, () =>
  process.exit(),
);
