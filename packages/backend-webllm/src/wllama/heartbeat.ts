import type { BackendEvent } from "@coreai/core";

const quietMs = 10_000;

/**
 * One thread can take minutes to read a long prompt. While batches still get done, an empty text now
 * and then keeps the runtime from taking that for a hang.
 */
export async function* withHeartbeat(
  generate: (onBatch: () => void) => AsyncGenerator<BackendEvent>,
): AsyncGenerator<BackendEvent> {
  let beat = Promise.withResolvers<undefined>();
  let last = performance.now();
  const events = generate(() => {
    if (performance.now() - last > quietMs) beat.resolve(undefined);
  });
  let next = events.next();
  try {
    while (true) {
      const result = await Promise.race([next, beat.promise]);
      if (result?.done) return;
      last = performance.now();
      beat = Promise.withResolvers();
      yield result?.value ?? { type: "text", text: "" };
      if (result) next = events.next();
    }
  } finally {
    await events.return(undefined);
  }
}
