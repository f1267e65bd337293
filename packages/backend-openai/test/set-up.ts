import { readFileSync } from "node:fs";
import { createRuntime, tool } from "@coreai/core";
import { openAI } from "../src/index.ts";
import { mockServer } from "./mock-server.ts";

export const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const specs = JSON.parse(read("../../core/test/cases/tools.json"));

export async function setUp(responses, { pages, backend, runtime, agent } = {}) {
  const server = await mockServer(responses, pages);
  const received = [];
  const tools = specs.map(({ name, description, parameters }) =>
    tool({ name, description, input: parameters, run: (input) => received.push({ name, arguments: input }) }),
  );
  const ai = createRuntime({
    backend: openAI({ baseURL: server.url, model: "m", ...backend }),
    retry: { delayMs: 1 },
    ...runtime,
  });
  return { ...server, received, npc: ai.agent({ id: "npc", instructions: "Be brief.", tools, ...agent }) };
}
export const failure = async (response, options) =>
  (await setUp([response], { ...options, runtime: { retry: { attempts: 1 }, ...options?.runtime } })).npc
    .ask("Hi.")
    .catch((error) => error);

export const piece = (call) => ({ tool_calls: [call] });
export const fog = '{"kind":"fog"}';
export const rain = '{"kind":"rain"}';
export const weather = (input, more = {}) =>
  piece({ index: 0, function: { name: "set_weather", arguments: input }, ...more });
