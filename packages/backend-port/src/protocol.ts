import type { BackendEvent, BackendInfo, BackendRequest, ErrorCode, Progress } from "@coreai/core";

export type Job =
  | { type: "open" }
  | { type: "generate"; request: Omit<BackendRequest, "signal"> }
  | { type: "forget"; cacheKey: string; stale?: boolean };

/** Each job gets any number of these, and then one `done` or `error`, unless it is cancelled. */
export type Report =
  | { type: "progress"; progress: Progress }
  | { type: "opened"; info: BackendInfo }
  | { type: "event"; event: BackendEvent };

export type ToServer = { type: "ping" } | ({ id: string } & (Job | { type: "cancel" }));

export type ToClient =
  /** `here` answers a ping, and is also the server's first word: a worker drops what comes before it listens. */
  | { type: "here" | "gone" }
  | ({ id: string } & (
      | Report
      | { type: "done" }
      | { type: "error"; code: ErrorCode; message: string; retryAfterMs?: number }
    ));
