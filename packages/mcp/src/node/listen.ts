import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { IncomingHttpHeaders, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { CoreAIError } from "@coreai/core";
import { messageOf } from "@coreai/tools";
import {
  localhostAllowedHostnames,
  validateHostHeader,
  validateOriginHeader,
} from "@modelcontextprotocol/server";
import { checkToken } from "../socket.ts";

export interface ListenOptions {
  /** Defaults to a free one. */
  port?: number;
  /** Defaults to a random one. */
  token?: string;
  /** Pages that may connect, besides those of this machine. They need the token too. */
  origins?: readonly string[];
}

export interface Gate {
  token: string;
  /** Why a request's `Host` or `Origin` is refused, if it is. */
  faultOf(headers: IncomingHttpHeaders): string | undefined;
  isToken(text: string | undefined): boolean;
}

const digest = (text: string) => createHash("sha256").update(text).digest();

export function createGate({
  token: given = randomBytes(24).toString("hex"),
  origins = [],
}: ListenOptions): Gate {
  const token = checkToken(given);
  const pages = origins.map((origin) => {
    const url = URL.parse(origin);
    if (url?.host) return `${url.protocol}//${url.host}`;
    throw new CoreAIError(
      "bad-request",
      `"origins" takes such as https://game.example, and has "${origin}".`,
    );
  });
  const loopback = localhostAllowedHostnames();

  return {
    token,
    faultOf({ host, origin }) {
      if (!validateHostHeader(host, loopback).ok) return "Use the host 127.0.0.1 or localhost.";
      if (validateOriginHeader(origin, loopback).ok || pages.includes(origin ?? "")) return undefined;
      return 'This page is not in the server\'s "origins".';
    },
    isToken: (text = "") => timingSafeEqual(digest(text), digest(token)),
  };
}

/** Binds loopback, and nothing else. */
export async function listen(server: Server, port = 0): Promise<{ port: number; close(): Promise<void> }> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    throw new CoreAIError("bad-request", `Port ${port} cannot be used: ${messageOf(cause)}`, { cause });
  }
  return {
    port: (server.address() as AddressInfo).port,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
