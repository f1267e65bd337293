export { type Claim, type Database, openDatabase } from "./database/database.ts";
export type {
  Grant,
  KeptGame,
  LogEntry,
  ProxyOptions,
  ServerLimits,
  ServerOptions,
  WorldSetup,
} from "./options.ts";
export type { UsageRecord } from "./proxy/accounts.ts";
export { type GameModule, type ServeOptions, serve } from "./serve.ts";
export { type Packed, servePacked } from "./serve-packed.ts";
export { createServer, type Server } from "./server.ts";
