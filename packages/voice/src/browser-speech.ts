import { CoreAIError } from "@coreai/core";
import { onAbort } from "@coreai/tools";
import type { Mark, Playback, Speech } from "./speech.ts";
import { beatsOf } from "./visemes.ts";

export interface BrowserSpeechOptions {
  /** Part of the name of one of the browser's voices. Where there is none such, the locale's own is used. */
  voice?: string;
  /** Defaults to the page's language. */
  locale?: string;
  speed?: number;
  pitch?: number;
}

const beatsPerSecond = 12;

/** The page has one queue, and can only cancel all of it. So we give it one sentence at a time. */
let queue: Promise<unknown> = Promise.resolve();

/** The browser's own `speechSynthesis`. It plays by itself, and not through the voice's `output`. */
export function browserSpeech(options: BrowserSpeechOptions = {}): Speech {
  return {
    async prepare() {
      // The list is filled only some time after it is first asked for.
      globalThis.speechSynthesis?.getVoices();
    },
    async synthesize(text) {
      if (typeof speechSynthesis === "undefined")
        throw new CoreAIError("bad-request", "There is no speechSynthesis here. Use piper or openAISpeech.");
      const pace = beatsPerSecond * (options.speed ?? 1);
      const beats = [...beatsOf(text), { viseme: "sil", said: text.length } as const];
      const marks = beats.map((beat, index) => ({ ...beat, at: index / pace }));
      return {
        marks,
        play: (signal) =>
          new Promise((onStart, onError) => {
            queue = queue.then(() => say(utteranceOf(text, options), marks, signal, onStart)).catch(onError);
          }),
      };
    },
  };
}

function utteranceOf(text: string, { voice, locale = "", speed = 1, pitch = 1 }: BrowserSpeechOptions) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: locale, rate: speed, pitch });
  const isNamed = ({ name }: SpeechSynthesisVoice) =>
    voice && name.toLowerCase().includes(voice.toLowerCase());
  utterance.voice = speechSynthesis.getVoices().find(isNamed) ?? null;
  return utterance;
}

/** Settles when the queue is free again. */
function say(
  utterance: SpeechSynthesisUtterance,
  marks: readonly Mark[],
  signal: AbortSignal,
  onStart: (playback: Playback) => void,
): Promise<void> {
  signal.throwIfAborted();
  const { promise: ended, resolve, reject } = Promise.withResolvers<void>();
  const timeOf = (said: number) => marks.find((mark) => mark.said >= said)?.at ?? 0;
  // The marks are a guess. A voice that reports its words holds them to the word that it is saying.
  let word = { from: 0, to: Number.POSITIVE_INFINITY, since: 0 };
  const seconds = () => Math.min(word.to, word.from + (performance.now() - word.since) / 1000);

  utterance.onstart = () => {
    word.since = performance.now();
    onStart({ seconds, ended });
  };
  utterance.onboundary = ({ name, charIndex, charLength }) => {
    if (name !== "word") return;
    const to = charLength ? timeOf(charIndex + charLength) : Number.POSITIVE_INFINITY;
    word = { from: timeOf(charIndex), to, since: performance.now() };
  };
  utterance.onend = () => {
    onStart({ seconds, ended });
    resolve();
  };
  utterance.onerror = ({ error }) => {
    const advice =
      error === "not-allowed" ? "Speak only after a click or a key." : "Check that it has a voice.";
    reject(new CoreAIError("model", `The browser could not speak (${error}). ${advice}`));
  };
  speechSynthesis.speak(utterance);
  return ended.finally(
    onAbort(signal, () => {
      resolve();
      speechSynthesis.cancel();
    }),
  );
}
