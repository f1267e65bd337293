import { CoreAIError } from "@coreai/tools";

export interface Limits {
  /** Model calls at once on each backend, where it can take that many. */
  concurrency: number;
  /** Model calls in one turn. */
  steps: number;
  /** The window for a prompt, where the model's own is larger or unknown. */
  contextTokens: number;
  inputChars: number;
  resultChars: number;
  toolMs: number;
  firstTokenMs: number;
  stallMs: number;
  turnMs: number;
  perPlayer: { turnsPerMinute?: number; tokensPerHour?: number };
}

export interface Retry {
  /** Tries of one model call, the first included. */
  attempts: number;
  /** The wait before the second try. It doubles after that. */
  delayMs: number;
}

const defaultLimits: Limits = {
  concurrency: 16,
  steps: 12,
  contextTokens: Number.POSITIVE_INFINITY,
  inputChars: 8000,
  resultChars: 8000,
  toolMs: 30_000,
  firstTokenMs: 120_000,
  stallMs: 30_000,
  turnMs: 300_000,
  perPlayer: {},
};

export function resolveLimits({ perPlayer = {}, ...given }: Partial<Limits> = {}): Limits {
  const { perPlayer: _, ...defaults } = defaultLimits;
  const unlimited = { turnsPerMinute: Number.POSITIVE_INFINITY, tokensPerHour: Number.POSITIVE_INFINITY };
  return {
    ...resolveNumbers("limits", defaults, given, 1),
    perPlayer: resolveNumbers("limits.perPlayer", unlimited, perPlayer, 1),
  };
}

export function resolveRetry(given: Partial<Retry> = {}): Retry {
  return resolveNumbers("retry", { attempts: 3, delayMs: 500 }, given, 0);
}

function resolveNumbers<T extends object>(owner: string, defaults: T, given: Partial<T>, least: number): T {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!(name in defaults)) {
      const names = Object.keys(defaults).join(", ");
      throw new CoreAIError("bad-request", `${owner}.${name} does not exist. Use one of: ${names}.`);
    }
    if (typeof value !== "number" || !(value >= least)) {
      throw new CoreAIError("bad-request", `${owner}.${name} must be a number of at least ${least}.`);
    }
  }
  return { ...defaults, ...Object.fromEntries(entries) };
}
