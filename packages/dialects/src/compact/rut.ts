const window = 6;

/** Each word with the word or the mark before it. */
function pairsOf(text: string): string[] {
  const parts = text.toLowerCase().match(/[\p{L}\p{N}']+|[,.!?]/gu) ?? [];
  return parts.flatMap((part, index) => (/[,.!?]/.test(part) ? [] : `${parts[index - 1] ?? ""} ${part}`));
}

/**
 * Shown its own replies, a small model settles on one pattern, and then fills it in whatever is asked.
 * Given each reply in turn, this tells whether it is mostly what two of the last few also said.
 */
export function watchForRuts(): (reply: string) => boolean {
  const recent: Set<string>[] = [];
  return (reply) => {
    const pairs = pairsOf(reply);
    const worn = pairs.filter((pair) => recent.filter((earlier) => earlier.has(pair)).length >= 2);
    if (recent.push(new Set(pairs)) > window) recent.shift();
    return worn.length >= 3 && worn.length >= pairs.length / 2;
  };
}
