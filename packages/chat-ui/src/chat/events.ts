import type { TurnEvent } from "@coreai/core";

/** The `detail` of each event. They all bubble. */
export interface ChatEvents {
  "coreai-send": { text: string };
  "coreai-event": TurnEvent<unknown>;
  /** However the turn ended. `text` is what was shown. */
  "coreai-end": { text: string };
  "coreai-error": { error: unknown };
  "coreai-toggle": { collapsed: boolean };
  /** The player pressed Escape to go back to the game. */
  "coreai-leave": null;
}

type Dispatched = { [Name in keyof ChatEvents]: CustomEvent<ChatEvents[Name]> };
declare global {
  interface HTMLElementEventMap extends Dispatched {}
}
