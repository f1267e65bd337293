import { CoreAIError } from "@coreai/core";
import type { Sound } from "./speech.ts";

/** By format and bits: 1 is integers, and 3 is floats. */
const readers: Record<string, (view: DataView, at: number) => number> = {
  "1 16": (view, at) => view.getInt16(at, true) / 2 ** 15,
  "1 24": (view, at) => (view.getInt16(at + 1, true) * 256 + view.getUint8(at)) / 2 ** 23,
  "1 32": (view, at) => view.getInt32(at, true) / 2 ** 31,
  "3 32": (view, at) => view.getFloat32(at, true),
};
const extensible = 0xfffe;

/** Reads a WAV file as mono. One that was streamed has no true length in its header, and is read to its end. */
export function fromWav(bytes: Uint8Array): Sound {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const nameAt = (at: number) => String.fromCharCode(...bytes.subarray(at, at + 4));
  let format = 0;
  for (let at = 20; nameAt(8) === "WAVE" && at <= bytes.length; ) {
    const size = view.getUint32(at - 4, true);
    if (nameAt(at - 8) === "fmt " && size >= 16) format = at;
    if (nameAt(at - 8) === "data" && format) {
      const field = (offset: number) => view.getUint16(format + offset, true);
      const read = readers[`${field(0) === extensible ? field(24) : field(0)} ${field(14)}`];
      const [channels, width, sampleRate] = [field(2), field(14) / 8, view.getUint32(format + 4, true)];
      const length = Math.floor(Math.min(size || bytes.length, bytes.length - at) / (width * channels));
      if (!read || !channels || !sampleRate || !length) break;
      const samples = new Float32Array(length).map((_, frame) => {
        let sum = 0;
        for (let channel = 0; channel < channels; channel++)
          sum += read(view, at + (frame * channels + channel) * width);
        return sum / channels;
      });
      return { samples, sampleRate };
    }
    at += size + (size % 2) + 8;
  }
  throw new CoreAIError("invalid-output", "The audio is empty, or is not a WAV file of 16, 24 or 32 bits.");
}

/** A WAV file of 16 bits. */
export function toWav({ samples, sampleRate }: Sound): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(44 + samples.length * 2);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(`RIFF....WAVEfmt ${".".repeat(20)}data`));
  view.setUint32(4, bytes.length - 8, true);
  // The format's size; integers in one channel; frames and bytes a second; two bytes and 16 bits a frame.
  for (const [index, field] of [16, 0x1_0001, sampleRate, sampleRate * 2, 0x10_0002].entries())
    view.setUint32(16 + index * 4, field, true);
  view.setUint32(40, samples.length * 2, true);
  for (const [index, sample] of samples.entries())
    view.setInt16(44 + index * 2, Math.round(Math.max(-1, Math.min(1, sample)) * 0x7fff), true);
  return bytes;
}
