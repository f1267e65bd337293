export interface NarrationFilter {
  push(text: string): string;
  end(): string;
}

const closerOf: Record<string, string> = { "*": "*", "(": ")", "[": "]", "（": "）", "<": ">" };
/** A direction is short. Past this, an unclosed bracket was only a bracket. */
const maxDirection = 300;

/** Removes stage directions, such as `*sighs*` and `(to herself)`. `**Bold**` keeps its words. */
export function createNarrationFilter(): NarrationFilter {
  let held = "";
  let previous = " ";
  let afterDirection = false;

  function take(character: string): string {
    const opener = held[0];
    if (opener === undefined) {
      if (closerOf[character]) {
        held = character;
        return "";
      }
      if (afterDirection && /\s/.test(character) && /\s/.test(previous)) return "";
      afterDirection = false;
      previous = character;
      return character;
    }
    held += character;
    // "2 * 3", "a < b" and "<3" open nothing.
    const opensNothing = held.length === 2 && /^\*\s|^<[^\p{L}/]/u.test(held);
    if (character === closerOf[opener]) afterDirection = held !== "**";
    else if (opensNothing || character === "\n" || held.length > maxDirection) return release();
    else return "";
    held = "";
    return "";
  }

  function release(): string {
    const text = held;
    held = "";
    previous = text.at(-1) ?? previous;
    return text;
  }

  return {
    push: (text) => Array.from(text, take).join(""),
    // A direction that the reply never closed is still a direction.
    end: () => (/^.\p{L}/u.test(held) ? "" : release()),
  };
}
