import { CoreAIError } from "@coreai/core";
import { after } from "@coreai/tools";
import { createParser } from "eventsource-parser";
import { type BodyReader, readerOf } from "./transport.ts";

/** A JSON value from the server, or the mark that it has no more. */
export type Frame = { data: unknown } | { done: true };

const maxFrameChars = 16_000_000;
/** How long a server may take to end its response after `[DONE]`. */
const endMs = 50;

/**
 * Yields the frames of each piece of a response as it arrives. The `openai` client's own stream
 * ends silently on an `error:` line, a plain JSON body or a lost connection, so we read the body.
 */
export async function* readFrames(response: Response): AsyncGenerator<Frame[]> {
  const frames: Frame[] = [];
  const parser = createParser({
    maxBufferSize: maxFrameChars,
    onEvent({ event, data }) {
      if (data.trim() === "[DONE]") frames.push({ done: true });
      else if (event === "error") frames.push({ data: { error: parseOr(data, data) } });
      else if (data.trim() && (!event || event === "message" || data.startsWith("{")))
        frames.push(...framesOf(data));
    },
    onError({ type, field, value = "" }) {
      // Older llama-servers report a fault in a field of their own.
      if (field === "error") frames.push({ data: { error: parseOr(value, value) } });
      else if (type === "max-buffer-size-exceeded") throw tooLong();
    },
  });

  const decoder = new TextDecoder();
  const reader = readerOf(response);
  // The content type cannot be trusted, so the first character decides.
  let isStream: boolean | undefined;
  let unread = "";
  try {
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
      const text = decoder.decode(piece.value, { stream: true });
      isStream ??= /\S/.test(text) ? !/^\s*[{[<]/.test(text) : undefined;
      // The parser drops an `error:` line that is split between two pieces, so it gets whole lines.
      const lineEnd = isStream ? Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1 : 0;
      if (lineEnd > 0) parser.feed(unread + text.slice(0, lineEnd));
      unread = lineEnd > 0 ? text.slice(lineEnd) : unread + text;
      if (unread.length > maxFrameChars) throw tooLong();
      const last = frames.at(-1);
      if (reader && last && "done" in last) await letEnd(reader);
      if (last) yield frames.splice(0);
    }
  } finally {
    reader?.cancel().catch(() => {});
  }

  if (!isStream && unread.trimStart().startsWith("<")) {
    throw new CoreAIError(
      "bad-request",
      "The server sent a web page, not a reply. Check the URL: it usually ends in /v1.",
    );
  }
  // The last event may lack the blank line that ends it.
  if (isStream) parser.feed(`${unread}\n\n`);
  else if (isStream === false)
    frames.push({ data: parseOr(unread, undefined) ?? unreadable() }, { done: true });
  yield frames;
}

/** Cancelling a body closes its connection, and the next request would pay for a new one. */
async function letEnd(reader: BodyReader): Promise<void> {
  const stopTimer = after(endMs, () => reader.cancel().catch(() => {}));
  await reader.read().catch(() => {});
  stopTimer();
}

/** Events with no blank line between them arrive as the lines of one. */
function framesOf(data: string): Frame[] {
  const parsed = parseOr(data, undefined);
  if (parsed !== undefined) return [{ data: parsed }];
  if (!data.includes("\n"))
    return data.trim() === "[DONE]" ? [{ done: true }] : data.startsWith("{") ? unreadable() : [];
  return data.split("\n").flatMap(framesOf);
}

function parseOr(text: string, otherwise: unknown): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return otherwise;
  }
}

/** A frame that is skipped could be a digit of a price. */
function unreadable(): never {
  throw new CoreAIError("interrupted", "Part of the server's reply was cut off or garbled. Try again.");
}

const tooLong = () =>
  new CoreAIError(
    "server",
    `The server sent an event of over ${maxFrameChars} characters. Check the server.`,
  );
