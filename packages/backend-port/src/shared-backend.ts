import type { Backend, BackendEvent, BackendInfo, BackendRequest, OpenOptions } from "@coreai/core";
import { onAbort, orAbort } from "@coreai/tools";

interface Opening {
  info: Promise<BackendInfo>;
  controller: AbortController;
  clients: Set<OpenOptions>;
}

const all = new WeakMap<Backend, SharedBackend>();

/** A backend as all its clients use it: opened once, and never given more requests than it can serve. */
export class SharedBackend {
  readonly #backend: Backend;
  #info: BackendInfo | undefined;
  #opening: Opening | undefined;
  #running = 0;
  readonly #waiting = new Map<() => void, BackendRequest>();

  static of(backend: Backend): SharedBackend {
    if (!all.has(backend)) all.set(backend, new SharedBackend(backend));
    return all.get(backend) as SharedBackend;
  }

  private constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** A download goes on while any client waits for it. */
  async open(client: OpenOptions): Promise<BackendInfo> {
    while (!this.#info) {
      this.#opening ??= this.#begin();
      const { info, controller, clients } = this.#opening;
      const isEnding = controller.signal.aborted;
      clients.add(client);
      try {
        await orAbort(info, client.signal);
      } catch (error) {
        if (!isEnding || client.signal.aborted) throw error;
      } finally {
        clients.delete(client);
        if (clients.size === 0 && client.signal.aborted) controller.abort(client.signal.reason);
      }
    }
    return this.#info;
  }

  /** Opens the backend too, for a client that opened it before the server was started again. */
  async *generate(request: BackendRequest): AsyncGenerator<BackendEvent> {
    const { signal } = request;
    const { concurrency } = await this.open({ signal });
    const release = await this.#acquire(request, concurrency);
    const stopListening = onAbort(signal, release);
    try {
      yield* this.#backend.generate(request);
    } finally {
      stopListening();
      if (!signal.aborted) release();
    }
  }

  #begin(): Opening {
    const controller = new AbortController();
    const clients = new Set<OpenOptions>();
    const open = async () => {
      this.#info = await this.#backend.open({
        signal: controller.signal,
        onProgress(progress) {
          for (const client of clients) client.onProgress?.(progress);
        },
      });
      return this.#info;
    };
    // After the first client has joined, or it would miss the first progress.
    const info = Promise.resolve()
      .then(open)
      .finally(() => {
        this.#opening = undefined;
      });
    return { info, controller, clients };
  }

  /** Each client's runtime counts only its own requests. A player's goes first. */
  async #acquire(request: BackendRequest, concurrency: number): Promise<() => void> {
    const release = () => {
      const waiting = [...this.#waiting];
      const [grant] =
        waiting.find(([, { priority = "player" }]) => priority === "player") ?? waiting[0] ?? [];
      if (!grant) return void this.#running--;
      this.#waiting.delete(grant);
      grant();
    };
    if (this.#running < concurrency) this.#running++;
    else {
      const { promise, resolve } = Promise.withResolvers<void>();
      this.#waiting.set(resolve, request);
      await orAbort(promise, request.signal).catch((reason: unknown) => {
        if (!this.#waiting.delete(resolve)) release();
        throw reason;
      });
    }
    return release;
  }
}
