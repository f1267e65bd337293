import type { Caller } from "./callers.ts";
import { busy, Refusal } from "./faults.ts";
import type { ServerLimits } from "./options.ts";

/** What each player may use of the server, over all their connections. The host has no such limits. */
export interface Shares {
  /** Throws `rate-limit` for a flood. */
  countMessage(caller: Caller): void;
  /** Throws if the player has too many already. Returns the function that gives it back. */
  hold(caller: Caller, kind: Held): () => void;
  /** Forgets the players who have gone quiet. */
  sweep(): void;
}

type Held = "turns" | "requests";

/** `messages` and `lines` are the times at which those allowances are whole again. */
type Share = Record<Held | "messages" | "lines", number>;

export function createShares(limits: ServerLimits): Shares {
  const shares = new Map<string, Share>();
  const most = { turns: limits.playerTurnsAtOnce, requests: limits.playerRequestsAtOnce };

  function shareOf({ world, player }: Caller): Share {
    const key = JSON.stringify([world, player]);
    const share = shares.get(key) ?? { turns: 0, requests: 0, messages: 0, lines: 0 };
    shares.set(key, share);
    return share;
  }

  function spend(share: Share, what: "messages" | "lines", count: number, spanMs: number) {
    const now = performance.now();
    const owedMs = Math.max(share[what] - now, 0);
    const retryAfterMs = Math.round(owedMs + spanMs / count - spanMs);
    if (retryAfterMs > 0)
      throw new Refusal("rate-limit", `Too many ${what}. Try again in ${Math.ceil(retryAfterMs / 1000)} s.`, {
        retryAfterMs,
      });
    share[what] = now + owedMs + spanMs / count;
  }

  return {
    countMessage(caller) {
      if (caller.player !== undefined)
        spend(shareOf(caller), "messages", limits.playerMessagesPerSecond, 1000);
    },
    hold(caller, kind) {
      if (caller.player === undefined) return () => {};
      const share = shareOf(caller);
      if (share[kind] >= most[kind])
        throw busy(`This player has ${most[kind]} ${kind} open. Wait for one to end.`);
      if (kind === "turns") spend(share, "lines", limits.playerTurnsPerMinute, 60_000);
      share[kind]++;
      return () => void share[kind]--;
    },
    sweep() {
      for (const [key, { turns, requests, messages, lines }] of shares)
        if (turns + requests === 0 && Math.max(messages, lines) < performance.now()) shares.delete(key);
    },
  };
}
