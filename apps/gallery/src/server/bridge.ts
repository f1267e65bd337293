import type { IncomingMessage } from "node:http";
import { serveBackend, socketPort } from "@coreai/backend-port";
import type { Backend } from "@coreai/core";
import type { HttpServer, Plugin } from "vite";
import { WebSocketServer } from "ws";

/**
 * A browser lets any site open a WebSocket to loopback, and says which site in `Origin`. A site whose
 * name was pointed at loopback has an `Origin` that matches its `Host`, so that is checked as well.
 */
function isOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && origin === `http://${host}`;
}

/** Lends one backend to the gallery's own pages, and disposes it when the server closes. */
export function modelBridge(backend: Backend): Plugin {
  const sockets = new WebSocketServer({ noServer: true });

  function attach({ httpServer }: { httpServer: HttpServer | null }): void {
    httpServer?.on("upgrade", (request, stream, head) => {
      if (request.url !== "/model") return;
      if (!isOwnPage(request)) {
        stream.on("error", () => stream.destroy());
        stream.end("HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n");
        return;
      }
      sockets.handleUpgrade(request, stream, head, (socket) => {
        socket.on("error", () => socket.terminate());
        serveBackend(backend, socketPort(socket));
      });
    });
  }

  return {
    name: "gallery:model",
    configureServer: attach,
    configurePreviewServer: attach,
    closeBundle: () => backend.dispose(),
  };
}
