import { CoreAIError } from "@coreai/core";
import { newId, onAbort, orAbort } from "@coreai/tools";
import { listen, type Port, receive, send } from "./port.ts";
import type { Job, Report, ToClient } from "./protocol.ts";

interface Pending {
  /** Until it is sent. */
  job?: Job;
  inbox: (Report | { type: "done" } | CoreAIError)[];
  wake?(): void;
}

/** Pings are counted, not timed, since a hidden tab or a sleeping laptop stops our own timers too. */
const pingsBeforeDeath = 6;

/** The client's end of a port: its open jobs, and whether anyone is there to do them. */
export class Link {
  readonly #port: Port;
  readonly #silenceMs: number;
  readonly #pending = new Map<string, Pending>();
  readonly #stops: (() => void)[];
  #served = false;
  /** Why no job can be done, until the other end speaks again. */
  #fault: string | undefined;
  #unanswered = 0;
  #pinger: ReturnType<typeof setInterval> | undefined;

  constructor(port: Port, silenceMs: number) {
    this.#port = port;
    this.#silenceMs = silenceMs;
    this.#stops = [
      receive<ToClient>(
        port,
        (message) => this.#take(message),
        () => this.#lose(this.#fault ?? "The other end of the backend's port has closed."),
      ),
      listen(port, "error", (event) => {
        // A worker whose script does not load gives an event with no message.
        this.#lose(`The backend's worker failed: ${Object(event).message ?? "its script did not load."}`);
      }),
    ];
  }

  /** Leaving early, or an abort, cancels the job on the other end. */
  async *run(job: Job, signal: AbortSignal = new AbortController().signal): AsyncGenerator<Report> {
    signal.throwIfAborted();
    if (this.#fault) {
      this.#ping();
      throw new CoreAIError("server", this.#fault);
    }
    const id = newId("job");
    const pending: Pending = { job, inbox: [] };
    this.#pending.set(id, pending);
    // A reader that has stalled never reaches the `finally`.
    const stopListening = onAbort(signal, () => this.#cancel(id));
    try {
      this.#pinger ??= setInterval(
        () => this.#check(),
        Math.min(this.#silenceMs / pingsBeforeDeath, 2 ** 30),
      );
      if (this.#served) this.#flush();
      else this.#ping();
      while (true) {
        signal.throwIfAborted();
        const next = pending.inbox.shift();
        if (next instanceof CoreAIError) throw next;
        if (next?.type === "done") return;
        if (next) yield next;
        else await orAbort(new Promise<void>((wake) => Object.assign(pending, { wake })), signal);
      }
    } finally {
      stopListening();
      this.#cancel(id);
    }
  }

  /** Cancels every job and lets go of the port, which stays open. */
  close(): void {
    this.#failAll(new CoreAIError("cancelled", "The backend was disposed."));
    for (const stop of this.#stops) stop();
  }

  #take(message: ToClient): void {
    this.#unanswered = 0;
    if (message.type === "gone") this.#lose("The backend is no longer served on its port.");
    else if (message.type === "here") {
      this.#served = true;
      this.#fault = undefined;
      this.#flush();
    } else if ("id" in message) {
      const { id } = message;
      this.#deliver(
        id,
        message.type === "error" ? new CoreAIError(message.code, message.message, message) : message,
      );
      if (message.type === "done" || message.type === "error") this.#drop(id);
    }
  }

  #deliver(id: string, item: Pending["inbox"][number]): void {
    const pending = this.#pending.get(id);
    pending?.inbox.push(item);
    pending?.wake?.();
  }

  #flush(): void {
    for (const [id, pending] of this.#pending) {
      if (pending.job) send(this.#port, { ...pending.job, id });
      pending.job = undefined;
    }
  }

  #ping(): void {
    send(this.#port, { type: "ping" });
  }

  /** The DOM has no event for a worker that was terminated, or for a port whose page has gone. */
  #check(): void {
    if (++this.#unanswered < pingsBeforeDeath) this.#ping();
    else {
      const advice = this.#served ? "It has died, or is blocked." : "Call serveBackend() there.";
      this.#lose(`The other end of the backend's port has been silent for ${this.#silenceMs} ms. ${advice}`);
    }
  }

  #lose(why: string): void {
    this.#fault = why;
    this.#served = false;
    this.#failAll(new CoreAIError("server", why));
  }

  #failAll(error: CoreAIError): void {
    for (const id of this.#pending.keys()) {
      this.#deliver(id, error);
      this.#cancel(id);
    }
  }

  #cancel(id: string): void {
    const pending = this.#pending.get(id);
    this.#drop(id);
    if (pending && !pending.job) send(this.#port, { type: "cancel", id });
  }

  #drop(id: string): void {
    this.#pending.delete(id);
    if (this.#pending.size > 0) return;
    clearInterval(this.#pinger);
    this.#pinger = undefined;
    this.#unanswered = 0;
  }
}
