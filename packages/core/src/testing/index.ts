export { backendConformance, type Conformance, storeConformance } from "./conformance.ts";
export { type Recording, recordBackend, replayBackend } from "./recording.ts";
export { type Script, type ScriptedBackend, type ScriptedReply, scriptedBackend } from "./scripted.ts";
