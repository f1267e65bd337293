import { CoreAIError } from "@coreai/core";

/** One byte a dimension, which ranks as well as four and keeps a save small. */
export interface Vector {
  model: string;
  values: Int8Array;
  length: number;
}

export type StoredVector = { model: string; base64: string };

const withLength = (model: string, values: Int8Array): Vector => ({
  model,
  values,
  length: Math.sqrt(dot(values, values)),
});

export function toVector(model: string, numbers: ArrayLike<number>): Vector {
  const floats = Float32Array.from(numbers);
  const largest = floats.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (!Number.isFinite(largest))
    throw new CoreAIError("model", `${model} gave a vector that is not all numbers.`);
  return withLength(
    model,
    Int8Array.from(floats, (value) => Math.round((127 * value) / largest)),
  );
}

export function storeVector({ model, values }: Vector): StoredVector {
  return { model, base64: btoa(String.fromCharCode(...new Uint8Array(values.buffer))) };
}

export function readVector({ model, base64 }: StoredVector): Vector {
  const bytes = atob(base64);
  return withLength(
    model,
    new Int8Array(bytes.length).map((_, at) => bytes.charCodeAt(at)),
  );
}

export function similarity(a: Vector, b: Vector): number {
  return a.values.length === b.values.length ? dot(a.values, b.values) / (a.length * b.length || 1) : 0;
}

function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum = (sum + (a[at] as number) * (b[at] as number)) | 0;
  return sum;
}
