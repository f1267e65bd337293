export { type ThreeStage, type ThreeStageOptions, threeStage } from "./stage.ts";
