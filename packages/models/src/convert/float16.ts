// Node 22 has no 16-bit floats, and a ponyfill took two thirds of a conversion's time.

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);
/** What one step of the mantissa is worth, for each exponent. */
const steps = Array.from({ length: 32 }, (_, exponent) => 2 ** (Math.max(exponent, 1) - 25));
/** Adding and subtracting this rounds to the nearest integer, and ties to the even one. */
const rounder = 2 ** 52;

/** The bits of the 16-bit float nearest to a finite 32-bit one. */
export function toFloat16(value: number): number {
  float[0] = value;
  const bits = floatBits[0] as number;
  const exponent = Math.min(30, Math.max(1, ((bits >>> 23) & 0xff) - 112));
  const mantissa = Math.abs(value) / (steps[exponent] as number) + rounder - rounder;
  return ((bits >>> 16) & 0x8000) | Math.min(0x7c00, ((exponent - 1) << 10) + mantissa);
}

export function fromFloat16(bits: number): number {
  const exponent = (bits >> 10) & 31;
  return (bits & 0x8000 ? -1 : 1) * ((bits & 1023) + (exponent ? 1024 : 0)) * (steps[exponent] as number);
}
