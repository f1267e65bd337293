import type { Json } from "./json.ts";

/** Who is talking to whom. */
export interface Scope {
  agent: string;
  player: string;
  conversation: string;
}

export interface Call {
  /** Ours, never the model's, and never reused. */
  id: string;
  name: string;
  input: Json;
}

/**
 * Why a call never ran. After `invalid` the model can try again with better arguments; the others
 * are the game's answer.
 */
export type Refusal = "invalid" | "unavailable" | "denied" | "repeated" | "cancelled";

export type Outcome =
  /** `image` is the data URL that a tool with `image` returned. */
  | { status: "ok"; value: Json; image?: string }
  | { status: "rejected"; reason: Refusal; message: string }
  /** `failed`: the tool threw. `unknown`: it started and was not seen to end. */
  | { status: "failed" | "unknown"; message: string };

export interface SettledCall extends Call {
  outcome: Outcome;
}

export function refuse(reason: Refusal, message: string): Outcome {
  return { status: "rejected", reason, message };
}

export function newId(kind: string): string {
  // `randomUUID` is missing on pages served without HTTPS.
  const parts = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) =>
    part.toString(36).padStart(7, "0"),
  );
  return `${kind}_${parts.join("")}`;
}
