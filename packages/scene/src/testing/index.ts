export { stageConformance } from "./conformance.ts";
