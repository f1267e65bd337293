import { type MessagePort, parentPort } from "node:worker_threads";
import { scriptedBackend } from "@coreai/core/testing";
import { serveBackend } from "../src/index.ts";

serveBackend(
  scriptedBackend((_, index) => (index === 0 ? "Hello." : process.exit(1))),
  parentPort as MessagePort,
);
