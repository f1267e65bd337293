const fillers =
  /\b(?:a|an|the|is|am|are|really|very|just|also|well|oh|so|please|again|you know|by the way|as i said|like i said|i told you(?: that)?|(?:remember|do not forget|don't forget)(?: that)?)\b|'(?:s|m|re)\b/g;

/**
 * Equal for two texts that differ only in case, punctuation and filler. Order, numbers and every
 * other word count: "Ann owes Bo" is not "Bo owes Ann".
 */
export function signatureOf(text: string): string {
  const plain = text.normalize("NFKC").toLowerCase().replaceAll("’", "'").trim();
  // A last "A", as in "plan A", is no article.
  const rest = plain.replace(/(?<!\S)a(?=\W*$|[,.:;])/g, "a_").replace(fillers, " ");
  return (
    rest
      .replace(/[!"“”。、]|[.,;:](?!\d)/g, " ")
      .replace(/\s+/g, " ")
      .trim() || plain
  );
}
