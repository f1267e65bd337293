/** Settles as `work` does, or rejects with the signal's reason as soon as it aborts. */
export function orAbort<T>(work: PromiseLike<T> | T, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = onAbort(signal, () => reject(signal.reason));
    Promise.resolve(work).then(resolve, reject).finally(stop).catch(reject);
  });
}

/** Calls `listener` when the signal aborts, or now if it has. Returns the function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  else signal?.addEventListener("abort", listener, { once: true });
  return () => signal?.removeEventListener("abort", listener);
}

/** `setTimeout`, except that a delay too long for it, such as `Infinity`, never fires. Returns its canceller. */
export function after(ms: number, callback: () => void): () => void {
  const timer = ms < 2 ** 31 ? setTimeout(callback, ms) : undefined;
  return () => clearTimeout(timer);
}
