// The game of the tests. Run as a program, it serves on stdio.
import { createRuntime, tool } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { createLua } from "@coreai/lua";
import { createMcpService } from "@coreai/mcp";
import { serveStdio } from "@coreai/mcp/node";
import { createScene } from "@coreai/scene";
import { z } from "zod";

export const pixel =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

export function createGame(runtimeOptions = {}, serviceOptions = {}) {
  const ai = createRuntime({ backend: scriptedBackend(() => "Aye."), ...runtimeOptions });
  const scene = createScene();
  const burnt = [];
  const tools = [
    tool({
      name: "burn",
      description: "Burn a town.",
      effect: "dangerous",
      input: z.object({ town: z.string() }),
      choices: { town: () => ["Emberfall", "Oakham"] },
      run: ({ town }) => burnt.push(town) && "Burnt.",
    }),
    tool({
      name: "photo",
      description: "See.",
      effect: "read",
      image: true,
      run: () => `data:image/png;base64,${pixel}`,
    }),
  ];
  const recipe = {
    name: "tower",
    description: "Build a tower.",
    parameters: { color: "Its colour." },
    steps: [
      { tool: "spawn", input: { shape: "cylinder", name: "tower" } },
      { tool: "paint", input: { object: "tower", color: "{color}" } },
    ],
  };
  const brynn = ai.agent({ id: "brynn", instructions: "You are Brynn." });
  const service = createMcpService(ai, {
    tools,
    use: [scene, createLua(scene.lua)],
    skills: [{ name: "building", description: "Towers.", recipes: [recipe] }],
    characters: [brynn],
    maxListed: 20,
    direct: ["burn", "spawn", "find"],
    ...serviceOptions,
  });
  return { ai, scene, burnt, brynn, service };
}

if (import.meta.filename === process.argv[1]) {
  const { ai, service } = createGame();
  await serveStdio(service).closed;
  await ai.dispose();
}
