export { type Auto, type AutoOptions, createAuto } from "./auto.ts";
export type { BackendChoice } from "./choose-backend.ts";
export { type AskOptions, ask, configure, dispose } from "./shared.ts";
