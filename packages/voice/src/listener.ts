import { CoreAIError } from "@coreai/core";

export interface ListenOptions {
  /** The player has begun to speak. */
  onSpeech?(): void;
  /** All of the line so far, from a listener that knows it. */
  onPartial?(text: string): void;
  /** For push-to-talk: the line ends when this aborts, and not at a pause. */
  until?: AbortSignal;
  /** Gives up, with a `cancelled` error. */
  signal?: AbortSignal;
}

/** Hears one line from the player. It is empty if nothing was said. */
export type Listener = (options?: ListenOptions) => Promise<string>;

export const stoppedListening = (): CoreAIError =>
  new CoreAIError("cancelled", "The listening was cancelled.");

export function noMicrophone(reason: string): CoreAIError {
  const advice = "The player must allow it, on a page that is served by HTTPS or from localhost.";
  return new CoreAIError("bad-request", `The microphone could not be opened (${reason}). ${advice}`);
}
