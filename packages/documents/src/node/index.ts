import { readFile, stat } from "node:fs/promises";
import { CoreAIError, messageOf } from "@coreai/tools";

/** Throws `bad-request` for a file that cannot be read, and `too-large` before it reads one past `maxBytes`. */
export async function readBounded(path: string, maxBytes: number): Promise<Uint8Array> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size <= maxBytes) return await readFile(path);
  } catch (cause) {
    const missing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    throw new CoreAIError(
      "bad-request",
      `${path} ${missing ? "does not exist. Check the path." : `cannot be read: ${messageOf(cause)}.`}`,
      { cause },
    );
  }
  throw new CoreAIError("too-large", `${path} is larger than ${maxBytes / 1e6} MB.`);
}
