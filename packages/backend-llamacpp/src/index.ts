export { llamaCpp } from "./backend.ts";
export type { LlamaCppOptions } from "./options.ts";
