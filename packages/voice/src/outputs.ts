import { CoreAIError } from "@coreai/core";
import { type Awaitable, after, onAbort } from "@coreai/tools";
import type { Output, Sound } from "./speech.ts";

let shared: AudioContext | undefined;

/** One for all voices and microphones, since a page may have only a few. */
export function sharedContext(): AudioContext {
  if (typeof AudioContext === "undefined") {
    const advice = 'In Node, give the voice "output: speakers()" from @coreai/voice/node, or "handOver".';
    throw new CoreAIError("bad-request", `There is no Web Audio here. ${advice}`);
  }
  shared ??= new AudioContext();
  return shared;
}

/** Plays into a node of the game's own graph, such as a `PannerNode`, or by default to the page's speakers. */
export function webAudio(destination?: AudioNode): Output {
  return async () => {
    const target = destination ?? sharedContext().destination;
    const context = target.context as AudioContext;
    // A browser lets a page make sound only after a click or a key, and this waits for that.
    await context.resume();

    return ({ samples, sampleRate }, signal) => {
      const source = context.createBufferSource();
      const buffer = context.createBuffer(1, samples.length, sampleRate);
      buffer.copyToChannel(samples, 0);
      source.buffer = buffer;
      source.connect(target);
      const ended = new Promise<void>((resolve) => source.addEventListener("ended", () => resolve()));
      const start = context.currentTime;
      source.start();
      void ended.then(onAbort(signal, () => source.stop()));
      return {
        ended,
        seconds: () => Math.max(0, context.currentTime - start - (context.outputLatency || 0)),
      };
    };
  };
}

/**
 * For an engine or a client that plays sound by itself. `play` starts it, and must silence it when
 * `signal` aborts. From when `play` returns, the voice keeps time by the clock.
 */
export function handOver(play: (sound: Sound, signal: AbortSignal) => Awaitable<unknown>): Output {
  return () => async (sound, signal) => {
    await play(sound, signal);
    const start = performance.now();
    const { promise: ended, resolve } = Promise.withResolvers<void>();
    void ended.then(onAbort(signal, after((sound.samples.length / sound.sampleRate) * 1000, resolve)));
    return { ended, seconds: () => (performance.now() - start) / 1000 };
  };
}
