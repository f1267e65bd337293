import { createHash, timingSafeEqual } from "node:crypto";
import { isShared, name } from "@coreai/client/protocol";
import { z } from "zod";
import { busy, forbidden, Refusal } from "./faults.ts";
import type { Monitor } from "./monitor.ts";
import type { Grant, ServerOptions } from "./options.ts";

/** Who holds a token. The host has no `player`. */
export interface Caller extends Omit<Grant, "player"> {
  player?: string;
  world: string;
}

export type Identify = (token: string | undefined, world?: string) => Promise<Caller>;

export const defaultWorld = "default";

const grant = z.object({
  player: name.refine((id) => !isShared(id), 'It must not begin with "#"'),
  world: name.default(defaultWorld),
  conversations: z.array(name.refine(isShared, 'It must begin with "#"')).optional(),
  agents: z.array(name).optional(),
  tokensPerDay: z.number().min(0).optional(),
});

const digest = (text: string) => createHash("sha256").update(text).digest();

export function createIdentify(
  hostToken: string,
  { authenticate }: ServerOptions,
  monitor: Monitor,
): Identify {
  const hostDigest = digest(hostToken);

  return async (token, world) => {
    if (!token) throw new Refusal("auth", "A token is needed. Over HTTP, send it as Authorization: Bearer.");
    if (timingSafeEqual(digest(token), hostDigest)) return { world: world ?? defaultWorld };
    let given: unknown;
    try {
      given = await authenticate?.(token);
    } catch (error) {
      // Its message may quote the token. Libraries for signed tokens throw for one that is bad.
      monitor.log({ event: "authenticate-threw", error: (error as Error)?.name });
    }
    if (!given) throw new Refusal("auth", "The token was refused.");
    const { data, error } = grant.safeParse(given);
    if (error) {
      monitor.log({ event: "bad-grant", error: z.prettifyError(error) });
      throw busy("The server could not check the token. See its log.");
    }
    if (world !== undefined && world !== data.world) throw forbidden("This token is for another world.");
    return data;
  };
}
