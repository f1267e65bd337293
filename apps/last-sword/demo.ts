import type { Backend } from "@coreai/core";
import type { Server } from "@coreai/server";
import { createServer, defaultClientConditions } from "vite";
import { openForge } from "./host.ts";
import { players } from "./src/game.ts";

export interface Demo {
  server: Server;
  /** The page, with a seat for each of these players. */
  linkFor(names?: readonly string[]): string;
  close(): Promise<void>;
}

/** The page and the game's server, both on loopback. */
export async function startDemo(backend: Backend): Promise<Demo> {
  const site = await createServer({
    root: import.meta.dirname,
    configFile: false,
    logLevel: "warn",
    resolve: { conditions: ["@coreai/source", ...defaultClientConditions] },
    server: { host: "127.0.0.1", cors: false, hmr: false, watch: null },
  });
  await site.listen();
  const { origin } = new URL(site.resolvedUrls?.local[0] ?? "");
  const { server, tokens } = await openForge(backend, [origin]);

  return {
    server,
    linkFor(names = players) {
      const seats = new URLSearchParams([
        ["port", String(server.port)],
        ...names.map((name) => ["token", tokens[name] ?? ""]),
      ]);
      return `${origin}/#${seats}`;
    },
    close: async () => void (await Promise.all([server.close(), site.close()])),
  };
}
