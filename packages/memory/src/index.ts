export type { LoreEntry } from "./lore.ts";
export { createMemory, type Memory, type MemoryOptions, type Query } from "./memory.ts";
export type { NewMemory } from "./new-memory.ts";
export type { MemoryRecord } from "./record.ts";
