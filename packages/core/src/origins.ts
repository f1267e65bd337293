import type { RunningTool } from "@coreai/tools";
import type { Turn } from "./turn.ts";

export interface Origin {
  /** The turn that waits for the tool, if one does. */
  turn: Turn | undefined;
  agent: string;
  call: RunningTool["call"];
}

/** Where each running tool came from, by its signal. A tool that passes its signal on is recognised by it. */
export const origins: WeakMap<AbortSignal, Origin> = new WeakMap();
