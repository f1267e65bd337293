/** Fills in a card's macros, once. One that is left to chance takes its first choice, since a prompt must not change. */
export function expandMacros(text: string, name: string): string {
  const named = text.replace(/\{\{(?:char|user)\}\}|<(?:bot|char|user)>/gi, (macro) =>
    /user/i.test(macro) ? "the player" : name,
  );
  const expanded = named.replace(/\{\{([^{}]{0,2000})\}\}/g, (whole, macro: string) => {
    if (/^(?:\/\/|comment:|hidden_key:|original$)/i.test(macro)) return "";
    const [, kind = "", value = ""] = /^(random|pick|roll|reverse):+(.*)$/is.exec(macro) ?? [];
    if (/roll/i.test(kind)) return "1";
    if (/reverse/i.test(kind)) return [...value].reverse().join("");
    return kind ? (value.split(/::|(?<!\\),/)[0] as string).replaceAll("\\,", ",").trim() : whole;
  });
  return expanded.replace(/\r\n?/g, "\n").trim();
}
