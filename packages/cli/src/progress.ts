import type { OnProgress } from "@coreai/core";
import { printable, size } from "./printable.ts";

const verbs = {
  download: "Downloading",
  verify: "Checking",
  convert: "Converting",
  load: "Loading",
  warm: "Warming up",
};

/** Shows the progress of some work on stderr: one line that is redrawn, or in a log a line for each stage. */
export async function withProgress<T>(work: (onProgress: OnProgress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const clear = stderr.isTTY ? "\r\x1b[K" : "";
  let last = "";

  const onProgress: OnProgress = (progress) => {
    if (progress.stage === "notice") {
      stderr.write(`${clear}${printable(progress.message)}\n`);
      return;
    }
    const { stage, name, done, total } = progress;
    const percent =
      stderr.isTTY && total > 0 && stage !== "warm" ? ` ${Math.floor((100 * done) / total)}%` : "";
    const amount = percent && total > 1e6 ? ` of ${size(total)}` : "";
    const line = printable(
      `${verbs[stage]} ${name}${percent}${amount}${stage === "warm" ? " (slow only the first time)" : ""}`,
    );
    if (line !== last)
      stderr.write(stderr.isTTY ? clear + line.slice(0, (stderr.columns || 80) - 1) : `${line}\n`);
    last = line;
  };
  try {
    return await work(onProgress);
  } finally {
    stderr.write(clear);
  }
}
