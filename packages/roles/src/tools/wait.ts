import { type Tool, tool } from "@coreai/core";
import { after, orAbort } from "@coreai/tools";
import { z } from "zod";

export interface WaitOptions {
  /** In real time. It must be under the runtime's `limits.toolMs`. Defaults to 20. */
  maxSeconds?: number;
  /** The game's time in milliseconds. Defaults to the real time. */
  clock?(): number;
}

const pollMs = 25;

/** Lets the game go on before the agent's next step. It holds no model and no other write. */
export function waitTool({ maxSeconds = 20, clock = () => performance.now() }: WaitOptions = {}): Tool {
  return tool({
    name: "wait",
    description: "Wait for some seconds before your next step.",
    effect: "read",
    input: z.object({ seconds: z.number().min(0).max(maxSeconds) }),
    async run({ seconds }, { signal }) {
      const [start, giveUpAt] = [clock(), performance.now() + 1000 * maxSeconds + pollMs];
      const passed = () => Math.max(0, clock() - start) / 1000;
      while (passed() < seconds && performance.now() < giveUpAt) {
        const { promise, resolve } = Promise.withResolvers<void>();
        await orAbort(promise, signal).finally(after(pollMs, resolve));
      }
      return passed() < seconds
        ? `Only ${passed().toFixed(1)} seconds passed, since the game is slow or paused.`
        : "Waited.";
    },
  });
}
