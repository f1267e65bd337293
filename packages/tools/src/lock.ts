import { orAbort } from "./abort.ts";

/** Resolves, in the order asked, with the function that lets the next holder in. An abort gives up the place. */
export type Lock = (signal?: AbortSignal) => Promise<() => void>;

export function createLock(): Lock {
  let tail: Promise<void> = Promise.resolve();
  return async (signal) => {
    const previous = tail;
    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    tail = previous.then(() => released);
    try {
      await (signal ? orAbort(previous, signal) : previous);
      return release;
    } catch (reason) {
      release();
      throw reason;
    }
  };
}
