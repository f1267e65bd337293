import { CoreAIError } from "@coreai/core";
import { onAbort } from "@coreai/tools";
import { type Listener, noMicrophone, stoppedListening } from "./listener.ts";

/** The part of `SpeechRecognition` that we use. The DOM's types lack it. */
interface Recognition {
  lang: string;
  continuous: boolean;
  interimResults: boolean;
  onresult(event: { results: ArrayLike<ArrayLike<{ transcript: string }>> }): void;
  onerror(event: { error: string }): void;
  onend(): void;
  start(): void;
  stop(): void;
  abort(): void;
}
type Page = Partial<Record<"SpeechRecognition" | "webkitSpeechRecognition", new () => Recognition>>;

/** The browser's own `SpeechRecognition`, which may send the sound to the browser's maker. */
export function browserListener({ locale = "" }: { locale?: string } = {}): Listener {
  return async ({ onSpeech, onPartial, until, signal } = {}) => {
    const Recogniser = (globalThis as Page).SpeechRecognition ?? (globalThis as Page).webkitSpeechRecognition;
    if (!Recogniser)
      throw new CoreAIError("bad-request", "There is no SpeechRecognition here. Use microphone instead.");
    if (signal?.aborted) throw stoppedListening();
    const { promise: line, resolve, reject } = Promise.withResolvers<string>();
    const recognition = new Recogniser();
    let text = "";
    recognition.lang = locale;
    recognition.continuous = until !== undefined;
    recognition.interimResults = true;
    // The first word is the sign of speech: `speechstart` also comes for a cough.
    recognition.onresult = ({ results }) => {
      const earlier = text;
      text = Array.from(results, (result) => result[0]?.transcript)
        .join("")
        .trim();
      if (text && !earlier) onSpeech?.();
      onPartial?.(text);
    };
    recognition.onerror = ({ error }) => {
      if (error === "not-allowed" || error === "audio-capture") reject(noMicrophone(error));
      else if (error === "aborted") reject(stoppedListening());
      else if (error !== "no-speech")
        reject(new CoreAIError("server", `The browser could not recognise speech (${error}).`));
    };
    recognition.onend = () => resolve(text);
    recognition.start();
    const cancel = () => {
      reject(stoppedListening());
      recognition.abort();
    };
    return line.finally(onAbort(until, () => recognition.stop())).finally(onAbort(signal, cancel));
  };
}
