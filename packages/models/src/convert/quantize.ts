import { GGMLQuantizationType } from "@huggingface/gguf";
import { toFloat16 } from "./float16.ts";

export interface Encoding {
  type: GGMLQuantizationType;
  bytesOf(weights: number): number;
  encode(weights: Float32Array): Uint8Array;
}

export const blockSize = 32;

// The arithmetic below is rounded to 32 bits at each step, so that the bytes equal llama.cpp's.

type EncodeBlock = (weights: Float32Array, from: number, bytes: Uint8Array, to: number) => number;

/** Each block is a 16-bit scale, which `encodeBlock` returns, and then its weights. */
function blockEncoding(type: GGMLQuantizationType, blockBytes: number, encodeBlock: EncodeBlock): Encoding {
  const bytesOf = (weights: number) => (weights / blockSize) * blockBytes;
  return {
    type,
    bytesOf,
    encode(weights) {
      const bytes = new Uint8Array(bytesOf(weights.length));
      const view = new DataView(bytes.buffer);
      for (let from = 0, to = 0; from < weights.length; from += blockSize, to += blockBytes) {
        view.setUint16(to, toFloat16(encodeBlock(weights, from, bytes, to + 2)), true);
      }
      return bytes;
    },
  };
}

/** The weight of a block that is furthest from zero. */
function extreme(weights: Float32Array, from: number): number {
  let found = 0;
  for (let index = from; index < from + blockSize; index++) {
    const weight = weights[index] as number;
    if (Math.abs(weight) > Math.abs(found)) found = weight;
  }
  return found;
}

const q8: Encoding = blockEncoding(GGMLQuantizationType.Q8_0, 34, (weights, from, bytes, to) => {
  const scale = Math.fround(Math.abs(extreme(weights, from)) / 127);
  const inverse = scale ? Math.fround(1 / scale) : 0;
  for (let index = 0; index < blockSize; index++) {
    const scaled = Math.fround((weights[from + index] as number) * inverse);
    bytes[to + index] = scaled + (Number(scaled > 0) - 0.5);
  }
  return scale;
});

const nibble = (weight: number, inverse: number) =>
  Math.min(15, Math.fround(Math.fround(weight * inverse) + 8.5) | 0);

const q4: Encoding = blockEncoding(GGMLQuantizationType.Q4_0, 18, (weights, from, bytes, to) => {
  const scale = extreme(weights, from) / -8;
  const inverse = scale ? Math.fround(1 / scale) : 0;
  for (let index = 0; index < 16; index++) {
    const low = nibble(weights[from + index] as number, inverse);
    bytes[to + index] = low | (nibble(weights[from + index + 16] as number, inverse) << 4);
  }
  return scale;
});

const f32: Encoding = {
  type: GGMLQuantizationType.F32,
  bytesOf: (weights) => weights * 4,
  encode: (weights) => new Uint8Array(weights.buffer, weights.byteOffset, weights.byteLength),
};

export const encodings: Record<"F32" | "Q8_0" | "Q4_0", Encoding> = { F32: f32, Q8_0: q8, Q4_0: q4 };
