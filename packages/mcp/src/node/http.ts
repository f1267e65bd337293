import { createServer, type ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { createMcpHandler, isLegacyRequest } from "@modelcontextprotocol/server";
import { type McpService, serverOf } from "../service.ts";
import { createGate, type ListenOptions, listen } from "./listen.ts";
import { createSessions } from "./sessions.ts";

export interface HttpServer {
  url: string;
  /** A client sends it as a bearer token. */
  token: string;
  /** Cancels the calls that are under way. The service stays open. */
  close(): Promise<void>;
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32_000, message } }));
}

/** Serves on streamable HTTP, at `/mcp` on loopback. */
export async function serveHttp(service: McpService, options: ListenOptions = {}): Promise<HttpServer> {
  const gate = createGate(options);
  const handler = createMcpHandler(() => serverOf(service), { legacy: "reject" });
  const sessions = createSessions(service);
  const answer = getRequestListener(
    async (request) => ((await isLegacyRequest(request)) ? sessions : handler).fetch(request),
    // The game's own `Request` and `Response` are not ours to replace.
    { overrideGlobalObjects: false },
  );

  const server = createServer((request, response) => {
    const { headers, method, url = "" } = request;
    const fault = gate.faultOf(headers);
    if (fault) return refuse(response, 403, fault);
    if (headers.origin) {
      response.setHeader("access-control-allow-origin", headers.origin);
      response.setHeader("access-control-allow-methods", "GET, POST, DELETE");
      response.setHeader("access-control-allow-headers", headers["access-control-request-headers"] ?? "");
      response.setHeader("access-control-expose-headers", "mcp-session-id");
      if (method === "OPTIONS") return void response.writeHead(204).end();
    }
    if (!/^\/mcp\/?(\?|$)/.test(url)) return refuse(response, 404, "The server is at /mcp.");
    if (!gate.isToken(/^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1]))
      return refuse(
        response.setHeader("www-authenticate", "Bearer"),
        401,
        "Send the server's token as a bearer token.",
      );
    void answer(request, response);
  });
  const { port, close } = await listen(server, options.port);
  const stopWatching = service.watch?.(() => {
    handler.notify.toolsChanged();
    handler.notify.resourcesChanged();
    handler.notify.promptsChanged();
  });

  return {
    url: `http://127.0.0.1:${port}/mcp`,
    token: gate.token,
    async close() {
      stopWatching?.();
      await Promise.all([handler.close(), sessions.close()]);
      await close();
    },
  };
}
