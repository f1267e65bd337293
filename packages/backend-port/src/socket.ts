import type { Port } from "./port.ts";

/** The platform's `WebSocket`, or one of the `ws` package. */
export interface Socket {
  readonly readyState: number;
  send(text: string): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close" | "error", listener: () => void): void;
}

const open = 1;

/** A port over a WebSocket, which may still be connecting. Use it on both ends. */
export function socketPort(socket: Socket): Port {
  const events = new EventTarget();
  const close = () => events.dispatchEvent(new Event("close"));
  socket.addEventListener("close", close);
  // Unheard, the error of a `ws` socket ends the process.
  socket.addEventListener("error", close);
  socket.addEventListener("message", ({ data }) => {
    events.dispatchEvent(new MessageEvent("message", { data: parse(String(data)) }));
  });
  return Object.assign(events, {
    postMessage(message: unknown) {
      // Nothing but a ping comes before the other end has spoken, so no queue is needed.
      if (socket.readyState === open) socket.send(JSON.stringify(message));
      else if (socket.readyState > open) queueMicrotask(close);
    },
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The socket may carry other things too.
    return undefined;
  }
}
