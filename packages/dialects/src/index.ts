export { type ChatMessage, type ChatTool, toChat, toChatTools } from "./chat.ts";
export { createDefuse, type Defuse } from "./defuse.ts";
export type { Dialect, Prompt } from "./dialect.ts";
export { createDialect, type DialectOptions, drive, type LoadedPrompt } from "./drive.ts";
export { commonLength, type Logits, type TokenModel } from "./token-model.ts";
