export { openAI } from "./backend.ts";
export type { OpenAIOptions, ServerKind } from "./options.ts";
