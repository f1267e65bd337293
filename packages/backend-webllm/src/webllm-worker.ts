import { serveEngine } from "./engine.ts";
import { loadWebLLM } from "./webllm/load.ts";

serveEngine(loadWebLLM, self);
