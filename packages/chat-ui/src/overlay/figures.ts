import type { RuntimeEvent, SettledCall, Usage } from "@coreai/core";
import { spoken } from "../chat-agent.ts";

export interface TurnRecord {
  agent: string;
  player: string;
  started: number;
  /** It has yet to get anything from a model. */
  waiting: boolean;
  text: string;
  calls: SettledCall[];
  backend?: string;
  ms?: number;
  /** The finish's reason, or the error. */
  ending?: string;
}

/** What a runtime has done since the overlay was given it. Its size is bounded. */
export interface Figures {
  usage: Usage;
  failures: number;
  open: Map<string, TurnRecord>;
  /** When each turn of the last minute began. */
  starts: number[];
  /** Of the latest model calls. */
  speeds: number[];
  firstTokenMs?: number;
  last?: TurnRecord;
}

const speedsKept = 40;

export function noFigures(): Figures {
  const usage = { inputTokens: 0, outputTokens: 0, cachedTokens: 0 };
  return { usage, failures: 0, open: new Map(), starts: [], speeds: [] };
}

export function turnsInLastMinute({ starts }: Figures, now: number): number {
  while (now - (starts[0] ?? now) > 60_000) starts.shift();
  return starts.length;
}

export function record(figures: Figures, event: RuntimeEvent, now: number): void {
  const { agent, player } = event;
  if (event.type === "start") {
    figures.open.set(event.turn, { agent, player, started: now, waiting: true, text: "", calls: [] });
    figures.starts.push(now);
    turnsInLastMinute(figures, now);
    return;
  }
  if (event.type === "model") recordModel(figures, event);
  if (event.type === "error" ? event.code !== "cancelled" : event.type === "finish" && event.error)
    figures.failures++;

  const turn = figures.open.get(event.turn);
  if (!turn) return;
  turn.waiting = false;
  turn.text = spoken(turn.text, event);
  if (event.type === "model") turn.backend = event.backend;
  if (event.type === "result") turn.calls.push(event);
  if (event.type !== "finish" && event.type !== "error") return;
  figures.open.delete(event.turn);
  const ending = event.type === "error" ? event.message : (event.error?.message ?? event.reason);
  figures.last = { ...turn, ending, ms: now - turn.started };
}

// Tokens are counted by model call, so that those of a turn that fails are counted too.
function recordModel(figures: Figures, { usage, ms, firstTokenMs }: RuntimeEvent & { type: "model" }) {
  const total = figures.usage;
  for (const field of ["inputTokens", "outputTokens", "cachedTokens", "cost"] as const) {
    if (usage[field] !== undefined) total[field] = (total[field] ?? 0) + usage[field];
  }
  total.estimated ??= usage.estimated;
  if (firstTokenMs === undefined) return;
  figures.firstTokenMs = firstTokenMs;
  // Over the whole call: a reply that comes in one piece has no time after its first token.
  if (usage.outputTokens > 0 && ms > 0)
    figures.speeds = [...figures.speeds, (1000 * usage.outputTokens) / ms].slice(-speedsKept);
}
