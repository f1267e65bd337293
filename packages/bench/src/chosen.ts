import { CoreAIError } from "@coreai/core";

/** The entries with these names. Throws `bad-request` for a name that is not among them. */
export function chosen<T>(
  what: string,
  all: Record<string, T>,
  names: readonly string[] = Object.keys(all),
): [string, T][] {
  return [...new Set(names)].map((name) => {
    if (Object.hasOwn(all, name)) return [name, all[name] as T];
    throw new CoreAIError(
      "bad-request",
      `There is no ${what} "${name}". Use: ${Object.keys(all).join(", ")}.`,
    );
  });
}
