import { serveEngine } from "./engine.ts";
import { loadWllama } from "./wllama/load.ts";

serveEngine(loadWllama, self);
