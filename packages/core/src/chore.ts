import { type CoreAIError, onAbort } from "@coreai/tools";
import { cancelled } from "./failure.ts";
import type { Host } from "./host.ts";

/** Runs work that is not a turn, under a signal that `dispose` aborts too. */
export async function runChore<T>(
  host: Host,
  outer: AbortSignal | undefined,
  work: (controller: AbortController) => Promise<T>,
): Promise<T> {
  host.life.signal.throwIfAborted();
  const controller = new AbortController();
  const stop = (reason: CoreAIError) => controller.abort(reason);
  const stopListening = onAbort(outer, () => stop(cancelled("This was cancelled.", outer?.reason)));
  host.chores.add(stop);
  try {
    return await work(controller);
  } finally {
    stopListening();
    host.chores.delete(stop);
  }
}
