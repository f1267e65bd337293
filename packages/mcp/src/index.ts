export { type ImportedServer, type ImportOptions, importMcp } from "./import/import.ts";
export { type McpSource, overHttp } from "./link.ts";
export { type AttachOptions, attachMcp } from "./relay.ts";
export { createMcpService, type GameService } from "./serve/game.ts";
export type { McpResource, ServedExtension, ServedSkill, ServiceOptions } from "./serve/options.ts";
export type { McpService } from "./service.ts";
export { shareTab, type TabLink } from "./share-tab.ts";
