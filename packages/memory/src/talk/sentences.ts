const segmenter = new Intl.Segmenter(undefined, { granularity: "sentence" });
const passageChars = 320;

/** None is much longer than a passage. */
export function sentencesOf(text: string): string[] {
  // The segmenter's time grows faster than its text.
  const parts = text.replace(/\s+/g, " ").match(/.{1,2000}(?:$|(?<=[.!?。！？]) ?)|.{1,2000}/gsu) ?? [];
  return parts
    .flatMap((part) => Array.from(segmenter.segment(part), ({ segment }) => segment))
    .flatMap((sentence) => sentence.match(/.{1,400}(?: |$)|.{1,400}/gsu) ?? [])
    .flatMap((sentence) => sentence.trim() || []);
}

/** Joins sentences into pieces that are short enough for a note. */
export function joinSentences(sentences: readonly string[]): string[] {
  const passages: string[] = [];
  for (const sentence of sentences) {
    const last = passages.at(-1);
    if (last && last.length + sentence.length < passageChars) passages[passages.length - 1] += ` ${sentence}`;
    else passages.push(sentence);
  }
  return passages;
}

export function passagesOf(text: string): string[] {
  return joinSentences(sentencesOf(text));
}
