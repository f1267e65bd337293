export { type Dialogue, readDialogues } from "./memory/dialogues.ts";
export { type RecallResult, scoreRecall } from "./memory/score-recall.ts";
export { type LineResult, runScene, type SceneOptions, type SceneResult } from "./run-scene.ts";
export { readScene, type Scene, type SceneLine, type SceneTool } from "./scene.ts";
export { speedChart } from "./speed/chart.ts";
export type { Character, Contenders, Place, Session, Setup, Turn } from "./speed/contender.ts";
export { runSpeed, type SpeedOptions, type SpeedSample } from "./speed/run-speed.ts";
export { speedTable } from "./speed/table.ts";
export { type SceneSummary, summarize } from "./summary.ts";
