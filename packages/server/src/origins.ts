import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { badRequest, forbidden, type Refusal } from "./faults.ts";

export type CheckOrigin = (headers: IncomingHttpHeaders) => Refusal | undefined;

const hostnameOf = (host: string) => URL.parse(`http://${host}`)?.hostname.replace(/^\[|\]$/g, "") ?? "";

/** Keeps out other sites' pages, including those that point a name of their own at this machine. */
export function createOriginCheck(hosts: readonly string[], origins: readonly string[]): CheckOrigin {
  const names = new Set(["localhost", ...hosts.map(hostnameOf)]);
  const pages = new Set(
    origins.map((origin) => {
      const url = URL.parse(origin);
      // An Electron page that is loaded from disk has the origin "file://".
      if (!url?.host && url?.protocol !== "file:")
        throw badRequest(`"${origin}" is not an origin, such as https://game.example.`);
      return `${url.protocol}//${url.host}`;
    }),
  );

  return ({ host = "", origin }) => {
    const name = hostnameOf(host);
    if (!name || !(names.has(name) || isIP(name)))
      return forbidden('This host name is not in the server\'s "hosts".');
    // Some libraries for games send the server's own address as their origin.
    if (origin === undefined || pages.has(origin) || URL.parse(origin)?.host === host) return undefined;
    return forbidden('This origin is not in the server\'s "origins".');
  };
}
