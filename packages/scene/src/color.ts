import namedColors from "color-name";
import { z } from "zod";

const hexByName = new Map(
  Object.entries(namedColors).map(([name, channels]) => [
    name,
    `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`,
  ]),
);
const nameByHex = new Map([...hexByName].reverse().map(([name, hex]) => [hex, name]));

/** A CSS colour's name or hex code as `#rrggbb`. */
export function hexOf(written: string): string | undefined {
  const folded = written.toLowerCase().replace(/[\s_-]/g, "");
  const digits = /^(?:#([\da-f]{3})|#?([\da-f]{6}))$/.exec(folded);
  return digits ? `#${digits[2] ?? digits[1]?.replace(/./g, "$&$&")}` : hexByName.get(folded);
}

export const colorInWords = (hex: string): string => nameByHex.get(hex) ?? hex;

export const colorAdvice = "Use a CSS name such as red, or #rrggbb";

export const color: z.ZodType<string, string> = z
  .string()
  .refine(hexOf, colorAdvice)
  .transform((written) => hexOf(written) as string);
