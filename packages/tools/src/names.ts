const foldName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

function only<T>(matches: readonly T[]): T | undefined {
  return matches.length === 1 ? matches[0] : undefined;
}

/** The one name that is the same as `written` but for case and separators. A near name is no match. */
export function matchName(written: string, names: readonly string[]): string | undefined {
  if (names.includes(written)) return written;
  const folded = foldName(written);
  return only(names.filter((name) => foldName(name) === folded));
}

/** As {@link matchName}, past a namespace (`functions.`), a call number (`:0`) or a leaked token. */
export function matchToolName(written: string, names: readonly string[]): string | undefined {
  const bare = written.replace(/<\|.*|:\d+$|\(\)$/s, "").trim();
  return (
    matchName(bare, names) ??
    matchName(bare.replace(/^(functions?|tools?|default_api|api)[.:/]+/i, ""), names)
  );
}

function foldValue(value: unknown): string {
  return String(value)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_]+|(?<=\p{L})-(?=\p{L})/gu, " ")
    .trim()
    .replaceAll("’", "'");
}

const withoutArticle = (text: string): string => text.replace(/^(the|an?|my) /, "");

function isPlural(plural: string, singular: string): boolean {
  const forms = [`${singular}s`, singular.replace(/(s|x|ch|sh|o)$/, "$1es"), singular.replace(/y$/, "ies")];
  return singular.length > 2 && [...forms, singular.replace(/fe?$/, "ves")].includes(plural);
}

/**
 * The one listed value that `written` spells, allowing for case, spacing, an article and a plural.
 * It never picks a value that is merely similar: "fire sword" is not "iron sword".
 */
export function matchValue<T>(written: unknown, values: readonly T[]): T | undefined {
  if (values.includes(written as T)) return written as T;
  if (typeof written !== "string") return undefined;
  const folded = foldValue(written);
  const bare = withoutArticle(folded);
  return (
    only(values.filter((value) => foldValue(value) === folded)) ??
    only(
      values.filter((value) => {
        const listed = withoutArticle(foldValue(value));
        return listed === bare || isPlural(bare, listed) || isPlural(listed, bare);
      }),
    )
  );
}
