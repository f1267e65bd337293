import { beatsOf, visemeOf } from "../visemes.ts";

/** One IPA sign, space or stop, and how many characters of the text come before it. */
export interface Phoneme {
  sign: string;
  said: number;
}

interface ESpeak {
  set_voice(name: string): number;
  synthesize_ipa(text: string): { ipa: string };
}

/** A clause, and the stop that ends it. eSpeak drops stops, and Piper takes its pauses and its tune from them. */
const clauses = /(.+?)(?:([,;:!?…]|\.{2,}|\.(?=\W*$))[.!?"'”’)]*(?:\s+|$)|\s*([—–])\s*|$)/gs;

export async function loadPhonemizer(language: string): Promise<(text: string) => Phoneme[]> {
  // @ts-expect-error It ships no types.
  const { default: load } = await import("@echogarden/espeak-ng-emscripten");
  const eSpeak: ESpeak = new (await load()).eSpeakNGWorker();
  if (eSpeak.set_voice(language) !== 0) throw new Error(`eSpeak NG has no language "${language}".`);

  return (text) =>
    Array.from(text.matchAll(clauses)).flatMap(({ 0: whole, 1: words = "", 2: stop, 3: dash, index }) => {
      // It parts sounds with "_", and marks a change of language as in "(en)".
      const ipa = eSpeak.synthesize_ipa(words).ipa.replace(/_|\([\w-]+\)/g, "");
      const signs = Array.from(ipa.trim().replace(/\s+/g, " ").normalize("NFD"));
      // Its words are not the text's, for it joins some and spells out numbers. So both are walked in step.
      const beats = beatsOf(words);
      const sounds = signs.filter(visemeOf).length;
      let passed = 0;
      const phonemes = signs.map((sign) => {
        const beat = beats[Math.round((passed * beats.length) / sounds)] ?? beats.at(-1);
        if (visemeOf(sign)) passed++;
        return { sign, said: index + (beat?.said ?? 0) };
      });
      const said = index + whole.length;
      const pause = dash || stop === "…" ? "," : (stop?.[0] ?? ".");
      return [
        ...phonemes,
        ...Array.from(said < text.length ? `${pause} ` : pause, (sign) => ({ sign, said })),
      ];
    });
}
