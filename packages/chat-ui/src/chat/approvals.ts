import type { Call } from "@coreai/core";

export interface Approval {
  call: Call;
  answer(allowed: boolean): void;
}

/** Puts a call among those `waiting` until it is answered. One whose signal aborts is denied. */
export function askApproval(
  waiting: Set<Approval>,
  call: Call,
  signal: AbortSignal | undefined,
  changed: () => void,
): Promise<boolean> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve(false);
    const deny = () => approval.answer(false);
    const approval: Approval = {
      call,
      answer(allowed) {
        signal?.removeEventListener("abort", deny);
        waiting.delete(approval);
        changed();
        resolve(allowed);
      },
    };
    signal?.addEventListener("abort", deny);
    waiting.add(approval);
    changed();
  });
}
