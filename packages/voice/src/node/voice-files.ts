import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { CoreAIError } from "@coreai/core";
import { after, messageOf } from "@coreai/tools";
import envPaths from "env-paths";
import type { PrepareOptions } from "../speech.ts";

const hubName = /^(([a-z]{2,3})_[A-Z]{2})-([\p{L}\w]+)-(x_low|low|medium|high)$/u;
const stallMs = 60_000;

/** Gives a voice's `.onnx` file, which has its `.onnx.json` beside it. One that is on disk never touches the network. */
export async function findVoice(
  voice: string,
  cache: string | undefined,
  options: PrepareOptions,
): Promise<string> {
  const [, locale, language, name, quality] = hubName.exec(voice) ?? [];
  if (!locale) {
    if (existsSync(voice) && existsSync(`${voice}.json`)) return resolve(voice);
    const forms =
      "a name such as en_US-ljspeech-medium, or the path of an .onnx file with its .onnx.json beside it";
    throw new CoreAIError("model", `"${voice}" is not a Piper voice. Give ${forms}.`);
  }

  const { COREAI_CACHE, HF_ENDPOINT, HF_HUB_OFFLINE } = process.env;
  const folder = resolve(cache || COREAI_CACHE || envPaths("coreai", { suffix: "" }).cache, "voices");
  const hub = (HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const source = `${hub}/rhasspy/piper-voices/resolve/main/${language}/${locale}/${name}/${quality}`;
  for (const file of [`${voice}.onnx.json`, `${voice}.onnx`]) {
    if (existsSync(join(folder, file))) continue;
    try {
      if (/^(1|true|yes|on)$/i.test(HF_HUB_OFFLINE ?? "")) throw new Error("HF_HUB_OFFLINE is set");
      await mkdir(folder, { recursive: true });
      await download(`${source}/${file}`, join(folder, file), options);
    } catch (cause) {
      const reason = messageOf((cause as Error).cause ?? cause);
      const advice = "Check the voice's name, the network and the disk.";
      throw new CoreAIError("model", `${file} could not be downloaded (${reason}). ${advice}`, { cause });
    }
  }
  return join(folder, `${voice}.onnx`);
}

/** The file gets its name only when it is whole. */
async function download(url: string, path: string, { signal, onProgress }: PrepareOptions): Promise<void> {
  const part = `${path}.${randomUUID()}.part`;
  const stalled = new AbortController();
  const watch = () => after(stallMs, () => stalled.abort(new Error("it stalled")));
  let unwatch = watch();

  async function* chunks() {
    const { ok, status, headers, body } = await fetch(url, {
      headers: { "accept-encoding": "identity" },
      signal: AbortSignal.any([stalled.signal, ...(signal ? [signal] : [])]),
    });
    if (!ok || !body) throw new Error(`HTTP ${status}`);
    // A hotel's or a proxy's login page must not be kept as the voice.
    if (headers.get("content-type")?.includes("html")) throw new Error("a web page came in its place");
    const total = Number(headers.get("content-length"));
    let done = 0;
    for await (const chunk of body) {
      unwatch();
      unwatch = watch();
      done += chunk.length;
      onProgress?.({ stage: "download", name: basename(path), done, total: Math.max(total, done) });
      yield chunk;
    }
  }

  try {
    await writeFile(part, chunks(), { flush: true });
    await rename(part, path);
  } finally {
    unwatch();
    stalled.abort();
    await rm(part, { force: true });
  }
}
