// What a client's tool list costs for 90 tools, listed whole and behind categories.
import { readFileSync } from "node:fs";
import { createRuntime, type JsonSchema, tool } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { createLua } from "@coreai/lua";
import { createMcpService, type ServiceOptions } from "@coreai/mcp";
import { createScene } from "@coreai/scene";
import { getEncoding } from "js-tiktoken";

interface Written {
  name: string;
  description: string;
  tools: { name: string; description: string; input: JsonSchema }[];
}

const path = new URL("../../bench/skills/catalogue.json", import.meta.url);
const written: Written[] = JSON.parse(readFileSync(path, "utf8")).skills;
const encoding = getEncoding("o200k_base");

/** The first `count` tools of the skills benchmark's catalogue, at most `each` to a skill. */
const skillsOf = (count: number, each: number) =>
  written.slice(0, Math.ceil(count / each)).map((skill, index) => ({
    ...skill,
    tools: skill.tools
      .slice(0, Math.min(each, count - index * each))
      .map((one) => tool({ ...one, run() {} })),
  }));

function sceneAndGame(): ServiceOptions {
  const scene = createScene();
  const use = [scene, createLua(scene.lua)];
  const own = [...use, ...scene.skills].flatMap(({ tools = [] }) => tools);
  return { use, skills: skillsOf(90 - own.length, 10) };
}

async function measure(options: ServiceOptions) {
  const ai = createRuntime({ backend: scriptedBackend([]) });
  const service = createMcpService(ai, options);
  const tools = await service.listTools();
  const tokens = (value: unknown) => encoding.encode(JSON.stringify(value)).length;
  const categories = tools.filter(({ name }) => /_tools(_\d+)?$/.test(name));
  const opened = await Promise.all(categories.map(({ name }) => service.callTool({ name })));
  await ai.dispose();
  const texts = opened.flatMap(({ content }) =>
    content.flatMap((part) => (part.type === "text" ? part.text : [])),
  );
  return {
    tokens: tokens(tools),
    listed: tools.length,
    // Only a list behind categories needs the batch, so the whole list is not charged for it.
    withoutBatch: tokens(tools.filter(({ name }) => name !== "call_many")),
    opening: Math.round(encoding.encode(texts.join("")).length / texts.length),
  };
}

const sets: Record<string, () => ServiceOptions> = {
  "9 skills of 10": () => ({ skills: skillsOf(90, 10) }),
  "18 skills of 5": () => ({ skills: skillsOf(90, 5) }),
  "No skills": () => ({ tools: skillsOf(90, 10).flatMap(({ tools }) => tools) }),
  "A scene, Lua and skills of 10": sceneAndGame,
};
for (const [set, options] of Object.entries(sets)) {
  const whole = (await measure({ ...options(), maxListed: Infinity })).withoutBatch;
  const { tokens, listed, opening } = await measure(options());
  const saved = (100 * (1 - tokens / whole)).toFixed(1);
  console.log(
    `${set}: ${whole} tokens whole, ${tokens} as ${listed} tools, ${saved}% fewer. Opening a category: ${opening}.`,
  );
}
