import { CoreAIError, type Json } from "@coreai/core";
import { createEndpoint, type EndpointOptions } from "./endpoint.ts";
import type { Sound, Speech } from "./speech.ts";
import { fromWav, toWav } from "./wav.ts";

export interface OpenAISpeechOptions extends EndpointOptions {
  voice: string;
  /** Further fields for each request, such as `speed` or `instructions`. */
  body?: Readonly<Record<string, Json>>;
}

/** Speech from any server with `/audio/speech`. */
export function openAISpeech(options: OpenAISpeechOptions): Speech {
  const post = createEndpoint("/audio/speech", options);
  const { model, voice, body } = options;
  return {
    // Unlike raw PCM, WAV names its sample rate, in which servers differ.
    synthesize: async (input, { signal }) =>
      fromWav(await post({ ...body, model, voice, input, response_format: "wav" }, signal)),
  };
}

export interface TranscriberOptions extends EndpointOptions {
  /** Such as `en` or `pt-BR`. By default the server guesses. */
  locale?: string;
  /** Text with the game's names in it, so that they are spelled right. */
  prompt?: string;
}

export type Transcriber = (recording: Blob | Sound, options?: { signal?: AbortSignal }) => Promise<string>;

/** Text from any server with `/audio/transcriptions`. */
export function openAITranscriber(options: TranscriberOptions): Transcriber {
  const post = createEndpoint("/audio/transcriptions", options);
  const { model, locale, prompt } = options;
  return async (recording, { signal } = {}) => {
    const file = recording instanceof Blob ? recording : new Blob([toWav(recording)], { type: "audio/wav" });
    const form = new FormData();
    form.set("file", file, `speech.${extensionOf(file)}`);
    form.set("model", model);
    form.set("response_format", "json");
    if (locale) form.set("language", locale.replace(/[-_].*/, "").toLowerCase());
    if (prompt) form.set("prompt", prompt);
    const answer = new Response((await post(form, signal)) as Uint8Array<ArrayBuffer>);
    const text: unknown = (await answer.json().catch(() => undefined))?.text;
    if (typeof text === "string") return text.trim();
    throw new CoreAIError("server", `The server's answer has no "text". Check that ${model} transcribes.`);
  };
}

/** OpenAI tells a file's format by its name. */
function extensionOf(file: Blob): string {
  const named = file instanceof File ? /\.(\w+)$/.exec(file.name) : undefined;
  const extension = (named ?? /\/(?:x-|vnd\.)?(\w+)/.exec(file.type))?.[1];
  if (extension) return extension.toLowerCase().replace("wave", "wav");
  throw new CoreAIError(
    "bad-request",
    'Give the recording a type, as in new Blob([bytes], { type: "audio/wav" }).',
  );
}
