import { createRuntime } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { createScene, memoryStage } from "@coreai/scene";
import { threeStage } from "@coreai/scene/three";
import { createSkills } from "@coreai/skills";
import { Scene } from "three";
import { onTestFinished } from "vitest";

export const stages = { memory: () => memoryStage(), three: () => threeStage({ scene: new Scene() }) };

export function world(options = {}, { script = [], info = {}, use = () => [], ...runtime } = {}) {
  const scene = createScene(options);
  const backend = scriptedBackend(script, info);
  const ai = createRuntime({ backend, ...runtime });
  const agent = ai.agent({
    id: "maker",
    instructions: "You build.",
    use: [scene, createSkills(scene.skills), ...use(scene)],
  });
  onTestFinished(() => ai.dispose());
  /** The tool's value, or the message of its refusal. */
  const act = async (name, input = {}, audience = {}) => {
    const outcome = await ai.call(scene.tool(name), input, { agent: "maker", ...audience });
    return outcome.status === "ok" ? outcome.value : outcome.message;
  };
  const state = () => scene.snapshot().sort((a, b) => (a.name < b.name ? -1 : 1));
  return { scene, ai, agent, backend, act, state, names: () => state().map(({ name }) => name) };
}
