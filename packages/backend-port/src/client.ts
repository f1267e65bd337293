import { type Backend, type BackendInfo, CoreAIError } from "@coreai/core";
import { Link } from "./link.ts";
import type { Port } from "./port.ts";
import type { Job } from "./protocol.ts";

export interface PortBackendOptions {
  /** How long the other end may leave pings unanswered before it is taken for dead. Defaults to 30,000. */
  silenceMs?: number;
}

/** The backend that `serveBackend` serves on the other end. Disposing of it leaves the port and that backend open. */
export function portBackend(port: Port, { silenceMs = 30_000 }: PortBackendOptions = {}): Backend {
  if (typeof port?.postMessage !== "function") {
    const advice = "Give it a MessagePort or a Worker, or wrap a WebSocket in socketPort().";
    throw new CoreAIError("bad-request", `portBackend() needs a port. ${advice}`);
  }
  if (!(silenceMs > 0)) throw new CoreAIError("bad-request", '"silenceMs" must be a number above 0.');

  // From now, so as not to miss the failure of a worker's script.
  let link: Link | undefined = new Link(port, silenceMs);
  function run(job: Job, signal?: AbortSignal) {
    link ??= new Link(port, silenceMs);
    return link.run(job, signal);
  }

  return {
    async open({ signal, onProgress }) {
      let info: BackendInfo | undefined;
      for await (const report of run({ type: "open" }, signal)) {
        if (report.type === "progress") onProgress?.(report.progress);
        if (report.type === "opened") info = report.info;
      }
      return info as BackendInfo;
    },

    async *generate({ signal, ...request }) {
      for await (const report of run({ type: "generate", request }, signal)) {
        if (report.type === "event") yield report.event;
      }
    },

    async forget(cacheKey, options) {
      await run({ type: "forget", cacheKey, ...options }).next();
    },

    async dispose() {
      link?.close();
      link = undefined;
    },
  };
}
