import { type Awaitable, CoreAIError, messageOf, type SettledCall } from "@coreai/tools";
import type { Failure } from "./events.ts";

export function failureOf({ code, message }: CoreAIError): Failure {
  return { code, message };
}

/** Anything thrown, as a `CoreAIError`. `blame` is for what is not one already. */
export function toError(cause: unknown, blame: "server" | "callback"): CoreAIError {
  if (cause instanceof CoreAIError) return cause;
  const source = blame === "server" ? "The backend failed" : "One of the game's callbacks threw";
  return new CoreAIError(blame, `${source}: ${messageOf(cause)}`, { cause });
}

export function cancelled(why: string, cause?: unknown, calls?: readonly SettledCall[]): CoreAIError {
  return new CoreAIError("cancelled", why, { cause, calls });
}

/** Runs the game's code where a backend would otherwise be blamed for what it throws. */
export async function callGame<T>(callback: () => Awaitable<T>): Promise<T> {
  try {
    return await callback();
  } catch (cause) {
    throw toError(cause, "callback");
  }
}
