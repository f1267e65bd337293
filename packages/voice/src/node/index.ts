export { type Piper, type PiperOptions, piper } from "./piper.ts";
export type { PiperSettings } from "./piper-model.ts";
export { speakers } from "./speakers.ts";
