import { isObject } from "@coreai/tools";

type Listener = (event: unknown) => void;

/** A `MessagePort`, a `Worker` or a worker's `self`, of the DOM or of Node, or Electron's `MessagePortMain`. */
export type Port = { postMessage(message: unknown): void; start?(): void } & (
  | {
      addEventListener(type: "message", listener: Listener): void;
      removeEventListener(type: "message", listener: Listener): void;
    }
  | { on(type: "message", listener: Listener): unknown; off(type: "message", listener: Listener): unknown }
);

/** Listens until the function that it returns is called. */
export function listen(
  port: Port,
  type: "message" | "close" | "exit" | "error",
  listener: Listener,
): () => void {
  // Only `message` is in the type, since no port has all four events.
  const name = type as "message";
  if ("addEventListener" in port) {
    port.addEventListener(name, listener);
    return () => port.removeEventListener(name, listener);
  }
  port.on(name, listener);
  return () => port.off(name, listener);
}

/** Sends plain JSON, in an envelope that tells it from the game's own messages on the same port. */
export function send(port: Port, message: object): void {
  // JSON has no infinity, which is the concurrency of a server.
  const finite = (_: string, value: unknown) =>
    value === Number.POSITIVE_INFINITY ? Number.MAX_SAFE_INTEGER : value;
  port.postMessage({ coreai: JSON.parse(JSON.stringify(message, finite)) });
}

/** Listens for our messages and for the end of the port, until the function that it returns is called. */
export function receive<Message>(
  port: Port,
  onMessage: (message: Message) => void,
  onEnd: () => void,
): () => void {
  const stops = [
    listen(port, "message", (event) => {
      // Node's `Worker` and Electron's `UtilityProcess` give the data itself, and the others an event.
      const { coreai, data } = Object(event);
      const message = coreai ?? data?.coreai;
      if (isObject(message)) onMessage(message as Message);
    }),
    listen(port, "close", onEnd),
    listen(port, "exit", onEnd),
  ];
  port.start?.();
  return () => {
    for (const stop of stops) stop();
  };
}
