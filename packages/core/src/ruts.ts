/** Notices the two ruts that small models fall into: repeating themselves, and reading out their prompt. */
export interface RutDetector {
  /** Whether the speech, with this text added, has become one short pattern over and over. */
  loops(text: string): boolean;
  /** Whether a finished sentence should be taken back. */
  rejects(sentence: string): boolean;
}

const windowChars = 240;
const longestPattern = 60;
const fold = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

export function createRutDetector(instructions: string): RutDetector {
  const counts = new Map<string, number>();
  let recent = "";
  let previous = "";
  let prompt: string[] | undefined;

  function recites(sentence: string): boolean {
    const addressesModel = /^(you|your) /.test(sentence);
    if (sentence.length < 20 || (!addressesModel && previous.length < 20)) return false;
    // Lines that the instructions quote are there to be said.
    prompt ??= instructions
      .replace(/"[^"]*"|“[^”]*”/g, "")
      .split(/(?<=[.!?])\s|\n/)
      .map(fold);
    const place = prompt.indexOf(sentence);
    // One sentence of the instructions may be a fact worth telling, unless it speaks to the model.
    return place >= 0 && (addressesModel || prompt[place - 1] === previous);
  }

  return {
    loops(text) {
      recent += text;
      if (recent.length < windowChars + longestPattern) return false;
      recent = recent.slice(-windowChars);
      const period = recent.indexOf(recent.slice(0, -longestPattern), 1);
      return period > 0 && recent.startsWith(recent.slice(period));
    },
    rejects(text) {
      const sentence = fold(text);
      const count = (counts.get(sentence) ?? 0) + 1;
      counts.set(sentence, count);
      // A refrain may come twice, and "No! No! No!" is good speech.
      const rejected = (sentence !== "" && count > (sentence.length < 16 ? 4 : 2)) || recites(sentence);
      previous = sentence;
      return rejected;
    },
  };
}
