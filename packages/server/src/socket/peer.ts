import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { faultOf, Refusal } from "../faults.ts";
import type { Services } from "../services.ts";

/** The sending side of a socket, which never waits for a client and never holds much for one. */
export interface Peer {
  send(text: string): void;
  /** Says why, and closes. */
  refuse(error: unknown, isHost?: boolean): void;
}

export function createPeer(socket: WebSocket, stream: Duplex, { limits, monitor }: Services): Peer {
  function send(text: string) {
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > limits.backlogBytes) {
      monitor.failed(new Refusal("timeout", "The client does not read."));
      return socket.terminate();
    }
    // The events of one instant go out in one packet.
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    socket.send(text);
  }

  return {
    send,
    refuse(error, isHost = false) {
      const fault = faultOf(error, isHost);
      // A database that is down now may be back at the next try.
      if (fault.code === "storage") fault.code = "busy";
      send(JSON.stringify({ type: "refused", error: fault }));
      // Godot may lose a message that arrives together with the close, so that has the code too.
      socket.close(fault.code === "busy" ? 1013 : 1008, fault.code);
      // One that goes on sending is not read, and is cut off once it has had time to see why.
      if (fault.code !== "busy") socket.pause();
      setTimeout(() => socket.terminate(), 1000).unref();
    },
  };
}
