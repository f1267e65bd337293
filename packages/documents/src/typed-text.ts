// What a word processor does to YAML and JSON, undone.

const straight = String.raw`"(?:[^"\\\n]|\\.)*"|(?<=^|[\s[{,])'[^\n]*?'(?=\s*(?:$|[,:\]}]))`;
const start = String.raw`(?<=(?:^|[:\[{,-])[ \t]{0,80})`;
const end = String.raw`(?=[ \t]{0,80}(?:$|[,:\]}]|#\s))`;
const quoted = new RegExp(
  String.raw`${straight}|${start}(?:[“„]([^“\n]{0,4000}?)[”“]|‘([^‘\n]{0,4000}?)’)${end}`,
  "gm",
);

/** Curly quotes around a whole value become straight ones. Inside a value they stay. */
export function straightenQuotes(source: string): string {
  if (!/[“„‘]/.test(source)) return source;
  return source.replace(quoted, (whole, double?: string, single?: string) => {
    const inner = double ?? single;
    return inner === undefined
      ? whole
      : `"${inner.replace(/\\.|"/g, (mark) => (mark === '"' ? '\\"' : mark))}"`;
  });
}

/** Bullets become dashes, and spaces that do not break become plain ones. */
export function straightenYaml(source: string): string {
  return straightenQuotes(source.replace(/[\u00a0\u202f]/g, " ").replace(/^( *)[•–—] /gm, "$1- "));
}
