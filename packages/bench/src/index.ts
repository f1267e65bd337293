export { type LineResult, runScene, type SceneOptions, type SceneResult } from "./run-scene.ts";
export { readScene, type Scene, type SceneLine, type SceneTool } from "./scene.ts";
export { type SceneSummary, summarize } from "./summary.ts";
