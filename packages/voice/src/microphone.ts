import { messageOf, orAbort } from "@coreai/tools";
import { type Listener, type ListenOptions, noMicrophone, stoppedListening } from "./listener.ts";
import type { Transcriber } from "./openai.ts";
import { sharedContext } from "./outputs.ts";
import { rootMeanSquare } from "./timeline.ts";

export interface MicrophoneOptions {
  transcribe: Transcriber;
  /** The game's own stream, which is left open. By default the microphone is open only while listening. */
  stream?: MediaStream;
  /** The pause that ends a line. Defaults to 800 ms. */
  pauseMs?: number;
  /** The level, from 0 to 1, above which sound is speech. Defaults to 0.02. */
  threshold?: number;
}

const tickMs = 30;
/** A click or a knock is over in fewer. */
const ticksOfSpeech = 4;
const patienceMs = 10_000;
const longestMs = 60_000;

/** Records a line in a browser, from the player's first sound to a pause, and has it transcribed. */
export function microphone(options: MicrophoneOptions): Listener {
  return async (listening = {}) => {
    const { signal = new AbortController().signal } = listening;
    try {
      signal.throwIfAborted();
      const stream = options.stream ?? (await open(signal));
      const recording = await record(stream, options, { ...listening, signal }).finally(() => {
        if (!options.stream) close(stream);
      });
      // Given silence, a recogniser makes words up.
      return recording ? await options.transcribe(recording, { signal }) : "";
    } catch (error) {
      throw signal.aborted ? stoppedListening() : error;
    }
  };
}

function close(stream: MediaStream) {
  for (const track of stream.getTracks()) track.stop();
}

async function open(signal: AbortSignal): Promise<MediaStream> {
  // Without echo cancellation, a character would interrupt itself.
  const audio = { echoCancellation: true, noiseSuppression: true };
  const asked = (async () => navigator.mediaDevices.getUserMedia({ audio }))();
  return orAbort(asked, signal).catch((error: unknown) => {
    // The player may yet allow it.
    asked.then(close, () => {});
    throw noMicrophone(messageOf(error));
  });
}

async function record(
  stream: MediaStream,
  { pauseMs = 800, threshold = 0.02 }: MicrophoneOptions,
  { onSpeech, until, signal }: ListenOptions & { signal: AbortSignal },
): Promise<Blob | undefined> {
  const context = sharedContext();
  await orAbort(context.resume(), signal);
  const source = context.createMediaStreamSource(stream);
  const analyser = context.createAnalyser();
  source.connect(analyser);
  const samples = new Float32Array(analyser.fftSize);
  const recorder = new MediaRecorder(stream);
  const recorded = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  });
  recorder.start();

  const start = performance.now();
  let lastSound = start;
  let loudTicks = 0;
  try {
    while (!until?.aborted && recorder.state === "recording" && performance.now() - start < longestMs) {
      await new Promise((resume) => setTimeout(resume, tickMs));
      signal.throwIfAborted();
      analyser.getFloatTimeDomainData(samples);
      const now = performance.now();
      if (rootMeanSquare(samples) > threshold) {
        lastSound = now;
        if (++loudTicks === ticksOfSpeech) onSpeech?.();
      } else if (now - lastSound > pauseMs) {
        if (loudTicks < ticksOfSpeech) loudTicks = 0;
        if (!until && (loudTicks > 0 || now - start > patienceMs)) break;
      }
    }
  } finally {
    recorder.stop();
    source.disconnect();
  }
  return loudTicks >= ticksOfSpeech ? recorded : undefined;
}
