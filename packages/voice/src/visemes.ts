/** The fifteen mouth shapes of Oculus Lipsync, which most avatars have blend shapes for. */
export type Viseme =
  "sil" | "PP" | "FF" | "TH" | "DD" | "kk" | "CH" | "SS" | "nn" | "RR" | "aa" | "E" | "ih" | "oh" | "ou";

/** Latin letters and IPA signs, which mostly agree. */
const signs: [Viseme, string][] = [
  ["PP", "pbmɱβ"],
  ["FF", "fvʋɸ"],
  ["TH", "θð"],
  ["DD", "tdɾʈɖ"],
  ["kk", "kgɡcqxhɣχçʔɟ"],
  ["CH", "ʃʒɕʑʂʐ"],
  ["SS", "szß"],
  ["nn", "nlŋɲɳɫɬʎɭ"],
  ["RR", "rɹɻʁʀɚɝɜ"],
  ["aa", "aɑɐæʌ"],
  ["E", "eɛəɘ"],
  ["ih", "iɪᵻɨjy"],
  ["oh", "oɔɒøœɵɤ"],
  ["ou", "uʊwʉʏɯɥʍ"],
];
const shapes = new Map<string, Viseme>([
  ...signs.flatMap(([viseme, letters]) => Array.from(letters, (letter) => [letter, viseme] as const)),
  ["th", "TH"],
  ["sh", "CH"],
  ["ch", "CH"],
  ["ph", "FF"],
  ["oo", "ou"],
  ["ee", "ih"],
]);

export const visemeOf = (sign: string): Viseme | undefined => shapes.get(sign);

export const isVowel = (viseme: Viseme): boolean => ["aa", "E", "ih", "oh", "ou"].includes(viseme);

/** One sound of a text, and how many characters come before it. */
export interface Beat {
  viseme: Viseme;
  said: number;
}

const anySyllables: Viseme[] = ["DD", "aa", "nn", "ih", "PP", "oh"];
const number: Viseme[] = ["FF", "aa", "nn", "DD", "ih"];

/** Guesses a text's sounds from its spelling. In another script than Latin, the mouth only opens and closes. */
export function beatsOf(text: string): Beat[] {
  const letters = text.matchAll(/[tscp]h|oo|ee|([a-z])\1|[\p{L}\p{N}]/giu);
  return Array.from(letters).flatMap(({ 0: letter, index: said }, count) => {
    if (/\p{N}/u.test(letter)) return number.map((viseme) => ({ viseme, said }));
    const plain = letter.toLowerCase().normalize("NFD");
    const viseme = visemeOf(plain) ?? visemeOf(plain.charAt(0)) ?? anySyllables[count % anySyllables.length];
    return { viseme: viseme as Viseme, said };
  });
}
