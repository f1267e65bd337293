import type { OnProgress } from "@coreai/core";
import type { Awaitable } from "@coreai/tools";
import type { Viseme } from "./visemes.ts";

/** Mono sound, with samples from -1 to 1. */
export interface Sound {
  samples: Float32Array<ArrayBuffer>;
  sampleRate: number;
}

/** From `at` seconds on, the mouth has this shape, and `said` characters of the sentence are behind it. */
export interface Mark {
  at: number;
  viseme: Viseme;
  said: number;
}

/** A sentence as sound. Without `marks`, they are estimated from its spelling and its loudness. */
export interface Clip extends Sound {
  marks?: readonly Mark[];
}

/** A sentence of an engine that keeps its sound to itself, as the browser's does. */
export interface Utterance {
  marks: readonly Mark[];
  /** Resolves as the sound begins. An abort silences it. */
  play(signal: AbortSignal): Promise<Playback>;
}

export interface Playback {
  /** How far the listener has heard. */
  seconds(): number;
  /** Settles at the end of the sound. It need not after an abort. */
  ended: Promise<void>;
}

export interface PrepareOptions {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/** Turns text into sound. One may serve any number of voices. */
export interface Speech {
  /** Downloads and loads. It is called as each reply begins, so it must be cheap once done. */
  prepare?(options?: PrepareOptions): Promise<void>;
  synthesize(text: string, options: { signal: AbortSignal }): Promise<Clip | Utterance>;
}

/** Starts a sound. An abort silences it. */
export type Play = (sound: Sound, signal: AbortSignal) => Awaitable<Playback>;

/** Where sound goes. It is called as a reply begins, and `over` aborts when the reply has ended. */
export type Output = (over: AbortSignal) => Awaitable<Play>;
