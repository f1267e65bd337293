import type { FileHandle } from "node:fs/promises";
import { fromFloat16 } from "./float16.ts";

export interface StoredTensor {
  name: string;
  shape: number[];
  /** Reads `count` weights from the weight at `from`. */
  read(from: number, count: number): Promise<Float32Array>;
}

const decoders: Record<string, { bytes: number; decode(buffer: ArrayBuffer): Float32Array }> = {
  F32: { bytes: 4, decode: (buffer) => new Float32Array(buffer) },
  BF16: {
    bytes: 2,
    decode(buffer) {
      const bits = new Uint32Array(new Uint16Array(buffer));
      for (let index = 0; index < bits.length; index++) bits[index] = (bits[index] as number) << 16;
      return new Float32Array(bits.buffer);
    },
  },
  F16: { bytes: 2, decode: (buffer) => new Float32Array(new Uint16Array(buffer)).map(fromFloat16) },
};

/** A safetensors file is the length of a JSON header, that header, and the weights. */
export async function readTensors(file: FileHandle): Promise<StoredTensor[]> {
  async function bytesAt(position: number, length: number): Promise<ArrayBuffer> {
    const bytes = new Uint8Array(length);
    const { bytesRead } = await file.read(bytes, 0, length, position);
    if (bytesRead < length) throw new Error("its safetensors file is cut short");
    return bytes.buffer;
  }

  const headerBytes = new DataView(await bytesAt(0, 8)).getUint32(0, true);
  const { __metadata__, ...header } = JSON.parse(new TextDecoder().decode(await bytesAt(8, headerBytes)));
  const entries = Object.entries<{ dtype: string; shape: number[]; data_offsets: [number, number] }>(header);

  return entries.map(([name, { dtype, shape, data_offsets }]) => {
    const decoder = decoders[dtype];
    if (!decoder) throw new Error(`its weights are stored as ${dtype}`);
    const start = 8 + headerBytes + data_offsets[0];
    const read = async (from: number, count: number) =>
      decoder.decode(await bytesAt(start + from * decoder.bytes, count * decoder.bytes));
    return { name, shape, read };
  });
}
