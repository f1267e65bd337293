import { CoreAIError } from "@coreai/core";
import { after } from "@coreai/tools";
import { type McpService, serverOf } from "./service.ts";
import { checkToken, replaced, socketTransport } from "./socket.ts";

export interface TabLink {
  readonly connected: boolean;
  close(): void;
}

const firstDelayMs = 250;
const longestDelayMs = 5000;

/** Offers a page's service to `acceptTab` on this machine. A page cannot listen, so it keeps calling until it is let in. */
export function shareTab(service: McpService, options: { port: number; token: string }): TabLink {
  const { port } = options;
  const token = checkToken(options.token);
  if (!Number.isInteger(port) || port < 1 || port > 65_535)
    throw new CoreAIError("bad-request", '"port" must be the port on which the tab is awaited.');
  let socket: WebSocket | undefined;
  let stopWaiting: (() => void) | undefined;
  let delayMs = firstDelayMs;
  let isClosed = false;

  async function connect(): Promise<void> {
    // The server must be ready when the socket opens, since the other end speaks first.
    const server = await serverOf(service);
    if (isClosed) return;
    const opening = new WebSocket(`ws://127.0.0.1:${port}/tab`, ["mcp", token]);
    socket = opening;
    opening.addEventListener("open", () => {
      delayMs = firstDelayMs;
      void server.connect(socketTransport(opening));
    });
    opening.addEventListener("close", ({ code }) => {
      if (isClosed || code === replaced) return;
      stopWaiting = after(delayMs, connect);
      delayMs = Math.min(delayMs * 2, longestDelayMs);
    });
  }
  void connect();

  return {
    get connected() {
      return socket?.readyState === WebSocket.OPEN;
    },
    close() {
      isClosed = true;
      stopWaiting?.();
      socket?.close();
    },
  };
}
