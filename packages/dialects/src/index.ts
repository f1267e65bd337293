export type { CallFormat } from "./call-formats.ts";
export { type ChatMessage, type ChatTool, toChat, toChatTools } from "./chat.ts";
export { createDefuse, type Defuse } from "./defuse.ts";
export type { Dialect, Prompt } from "./dialect.ts";
export { createDialect, type DialectOptions, drive, type LoadedPrompt } from "./drive.ts";
export { callGrammar } from "./grammar.ts";
export { detectCallFormat } from "./native.ts";
export { type ChatTemplate, createChatTemplate, type TemplateSource } from "./template.ts";
export { commonLength, type Logits, type TokenModel } from "./token-model.ts";
