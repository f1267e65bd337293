export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type Awaitable<T> = T | PromiseLike<T>;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Several times faster than `structuredClone` on the small values of a call. */
export function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Equal values give equal strings, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

/** The first `length` UTF-16 units, or one fewer where that would split a character. */
export function head(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}

/**
 * Copies whatever a game returned into JSON of at most `maxChars`. Never throws: by now the effect
 * has happened. A longer value becomes the start of its text and a marker.
 */
export function toJson(value: unknown, maxChars: number): Json {
  let budget = maxChars;
  const ancestors = new Set<unknown>();

  function copy(source: unknown): Json | undefined {
    const item = isObject(source) && typeof source.toJSON === "function" ? source.toJSON() : source;
    if (typeof item === "string") {
      budget -= item.length;
      return head(item, maxChars + 2).toWellFormed();
    }
    if (item === undefined || typeof item === "function" || typeof item === "symbol") return undefined;
    budget -= 1;
    if (typeof item === "bigint") return Number.isSafeInteger(Number(item)) ? Number(item) : String(item);
    if (typeof item === "number") return Number.isFinite(item) ? item : String(item);
    if (typeof item === "boolean" || item === null) return item;
    if (item instanceof Error) return copy(String(item));
    if (ancestors.has(item)) return "[circular]";

    ancestors.add(item);
    const isList = Symbol.iterator in item && !(item instanceof Map);
    const entries: [string, Json][] = [];
    for (const entry of Symbol.iterator in item ? item : Object.entries(item)) {
      // Stop once the result is sure to be cut, so that a whole scene graph costs no more than its start.
      if (budget < 0) break;
      const child = copy(isList ? entry : entry[1]);
      if (isList) entries.push(["", child ?? null]);
      else if (child !== undefined) entries.push([String(entry[0]).toWellFormed(), child]);
      if (child === undefined && isList) budget -= 1;
    }
    ancestors.delete(item);
    return isList ? entries.map(([, child]) => child) : Object.fromEntries(entries);
  }

  try {
    const json = copy(value) ?? null;
    const text = typeof json === "string" ? json : JSON.stringify(json);
    return text.length > maxChars ? `${head(text, maxChars)}… [cut]` : json;
  } catch {
    return "[a result that could not be read]";
  }
}
