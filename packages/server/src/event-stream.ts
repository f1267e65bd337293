import type { ServerResponse } from "node:http";
import type { ServerLimits } from "./options.ts";

export interface EventStream {
  response: Response;
  send(data: string): void;
  end(): void;
}

/** Server-sent events that never wait for a client. One that falls too far behind is cut off. */
export function openEventStream(
  outgoing: ServerResponse,
  { backlogBytes, heartbeatMs }: ServerLimits,
): EventStream {
  let controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  const leave = () => {
    controller = undefined;
    clearInterval(heartbeat);
  };
  function write(text: string) {
    if ((controller?.desiredSize ?? 0) < 0) outgoing.destroy();
    else controller?.enqueue(Buffer.from(text));
  }
  // Load balancers close a stream that is silent.
  const heartbeat = setInterval(() => write(":\n\n"), heartbeatMs);
  const body = new ReadableStream<Uint8Array>(
    {
      start(given) {
        controller = given;
      },
      cancel: leave,
    },
    new ByteLengthQueuingStrategy({ highWaterMark: backlogBytes }),
  );

  return {
    response: new Response(body, {
      headers: {
        "content-type": "text/event-stream",
        "cache-control": "no-store",
        "x-accel-buffering": "no",
      },
    }),
    send: (data) => write(`data: ${data}\n\n`),
    end() {
      controller?.close();
      leave();
    },
  };
}
