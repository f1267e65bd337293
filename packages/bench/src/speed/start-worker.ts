import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { CoreAIError } from "@coreai/core";
import type { Answer, Order } from "./worker.ts";

export interface Worker {
  name: string;
  order(order: Order): Promise<Answer>;
  stop(): Promise<void>;
}

export function startWorker(name: string): Worker {
  const child = fork(fileURLToPath(import.meta.resolve("@coreai/bench/speed-worker")));
  const exited = once(child, "exit");
  return {
    name,
    async order(order) {
      child.send(order, () => {});
      const ended = exited.then(() => [
        { error: "Its process ended. Memory may be short: run fewer contenders at once." },
      ]);
      const [answer] = (await Promise.race([once(child, "message"), ended])) as [Answer];
      if (answer.error) throw new CoreAIError("model", `The contender "${name}" failed: ${answer.error}`);
      return answer;
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
