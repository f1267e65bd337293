import { CoreAIError } from "@coreai/tools";
import type { Limits } from "./limits.ts";

/** Each player's share of turns and tokens, on real time. */
export interface Allowance {
  /** Throws `rate-limit` or `budget` when the player has to wait. Only the player's own lines use up turns. */
  takeTurn(player: string, spokenByPlayer: boolean): void;
  checkTokens(player: string): void;
  spendTokens(player: string, tokens: number): void;
}

export function createAllowance({ turnsPerMinute, tokensPerHour }: Limits["perPlayer"]): Allowance {
  const turns = createWindow(turnsPerMinute, 60_000);
  const tokens = createWindow(tokensPerHour, 3_600_000);

  function check(code: "rate-limit" | "budget", retryAfterMs: number, what: string) {
    if (retryAfterMs <= 0) return;
    const message = `This player has used ${what}. Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
    throw new CoreAIError(code, message, { retryAfterMs });
  }
  const checkTokens = (player: string) =>
    check("budget", tokens.waitMs(player), `${tokensPerHour} tokens in an hour`);

  return {
    checkTokens,
    spendTokens: tokens.spend,
    takeTurn(player, spokenByPlayer) {
      checkTokens(player);
      if (!spokenByPlayer) return;
      check("rate-limit", turns.waitMs(player), `${turnsPerMinute} turns in a minute`);
      turns.spend(player, 1);
    },
  };
}

/** A sliding window for each player. One who has gone quiet is forgotten. */
function createWindow(limit: number = Number.POSITIVE_INFINITY, spanMs: number) {
  // In order of the latest spending, so the quiet ones come first.
  const spent = new Map<string, { until: number; amount: number }[]>();
  const current = (player: string) =>
    spent.get(player)?.filter(({ until }) => until > performance.now()) ?? [];

  return {
    waitMs(player: string): number {
      let total = 0;
      const blocking = current(player).findLast(({ amount }) => {
        total += amount;
        return total >= limit;
      });
      return blocking ? blocking.until - performance.now() : 0;
    },
    spend(player: string, amount: number): void {
      if (limit === Number.POSITIVE_INFINITY) return;
      const entries = [...current(player), { until: performance.now() + spanMs, amount }];
      spent.delete(player);
      spent.set(player, entries);
      for (const other of spent.keys()) {
        if (current(other).length > 0) break;
        spent.delete(other);
      }
    },
  };
}
