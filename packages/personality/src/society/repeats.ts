import { shareOf, wordsOf } from "@coreai/search";

/** Whether most of a line's words were in one of the earlier ones. */
export function repeats(line: string, earlier: readonly string[]): boolean {
  return earlier.some((other) => shareOf(wordsOf(line), wordsOf(other)) >= 0.8);
}
