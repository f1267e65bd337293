export { llamaCpp } from "./backend.ts";
export { findGpu, type Gpu } from "./llama.ts";
export type { LlamaCppOptions } from "./options.ts";
