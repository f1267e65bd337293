import { CoreAIError } from "@coreai/core";

export const maxImageBytes = 20_000_000;
const signature = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

export function isPng(bytes: Uint8Array): boolean {
  return signature.every((byte, at) => bytes[at] === byte);
}

/** The JSON in a card's `tEXt` chunk: `ccv3`, or else `chara`. No pixel is decoded. */
export function cardInPng(bytes: Uint8Array, file: string): Uint8Array {
  const fault = (text: string) => new CoreAIError("bad-request", `${file} ${text}`);
  if (bytes.length > maxImageBytes)
    throw new CoreAIError("too-large", `${file} is larger than ${maxImageBytes / 1e6} MB.`);
  if (!isPng(bytes))
    throw fault("is not a PNG image. It may have been converted, which takes the card out of it.");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const latin1 = new TextDecoder("latin1");
  const [tEXt, IEND] = [0x74455874, 0x49454e44];
  const chunks = new Map<string, Uint8Array>();

  for (
    let at = signature.length;
    at + 12 > bytes.length || view.getUint32(at + 4) !== IEND;
    at += view.getUint32(at) + 12
  ) {
    if (at + 12 > bytes.length || at + 12 + view.getUint32(at) > bytes.length)
      throw fault("is cut short. Download it again.");
    if (view.getUint32(at + 4) !== tEXt) continue;
    const data = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    const [, keyword] = /^(ccv3|chara)\0/i.exec(String.fromCharCode(...data.subarray(0, 6))) ?? [];
    if (keyword) chunks.set(keyword.toLowerCase(), data.subarray(keyword.length + 1));
  }
  const card = chunks.get("ccv3") ?? chunks.get("chara");
  if (!card)
    throw fault("is an image with no character card in it. An editor or a website may have taken it out.");
  try {
    const binary = atob(latin1.decode(card));
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    throw fault("holds a card that is damaged.");
  }
}
