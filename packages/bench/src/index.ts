export { type Dialogue, readDialogues } from "./memory/dialogues.ts";
export { type RecallResult, scoreRecall } from "./memory/score-recall.ts";
export { readTested } from "./read-tested.ts";
export {
  checkTests,
  type LineResult,
  runScene,
  runTests,
  type SceneOptions,
  type SceneResult,
  type TestOptions,
} from "./run-tests.ts";
export { readScene, type Scene, type SceneLine, type SceneTool } from "./scene.ts";
export { runSkills, type SkillsOptions, type SkillsRow } from "./skills/run-skills.ts";
export { speedChart } from "./speed/chart.ts";
export type { Character, Contenders, Place, Session, Setup, Turn } from "./speed/contender.ts";
export { runSpeed, type SpeedOptions, type SpeedSample } from "./speed/run-speed.ts";
export { speedTable } from "./speed/table.ts";
export { type SceneSummary, summarize } from "./summary.ts";
