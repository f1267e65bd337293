import { CoreAIError } from "@coreai/core";
import { denial, type Family } from "./english.ts";
import type { Script } from "./script.ts";

/** The game's names, or each name with the spoken words that call for it. */
export type CueList<Name extends string> = readonly Name[] | Readonly<Record<Name, readonly string[]>>;

export interface CueReader<Name> {
  /** The first that a stage direction names, or else the first that the words show. */
  read(script: Pick<Script, "text" | "directions">): Name | undefined;
  /** The game's name for a word such as a mood. */
  named(word: string): Name | undefined;
}

/** `shakeHead`, `shake_head` and `Shake head` are one name. */
const plain = (name: string) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[_-]+/g, " ")
    .trim()
    .toLowerCase();
const literal = (text: string) => text.replaceAll("’", "'").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
/** A letter of a script that has spaces between its words. */
const letter = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
const anyOf = (patterns: readonly string[]) =>
  new RegExp(`(?<!${letter})(?:${patterns.join("|") || "(?!)"})(?!${letter})`, "giu");
/** "smile" also finds "smiles" and "smiling", and "shake head" finds "shakes her head". */
const inflected = (name: string) =>
  name
    .split(" ")
    .map((word) => `${literal(word).replace(/[ey]$/, "")}(?:e|y|e?s|ie[sd]|i?ly|.?ed|.?ing)?`)
    .join(String.raw` (?:\p{L}+ )?`);
/** In a family, `^` marks a word that counts only as a sentence's own first clause. */
const phrase = (words: string) =>
  words.startsWith("^") ? String.raw`^\W*${words.slice(1)}(?=[,.!])` : words;

export function createCueReader<Name extends string>(
  option: string,
  list: CueList<Name>,
  families: readonly Family[],
): CueReader<Name> {
  const entries = Array.isArray(list) ? list.map((name) => [name, []]) : Object.entries(list);
  const isText = (value: unknown) => typeof value === "string" && value.trim() !== "";
  if (!entries.every(([name, words]) => isText(name) && Array.isArray(words) && words.every(isText))) {
    const forms = 'a list of names, or lists of words by name, as in { nod: ["aye"] }';
    throw new CoreAIError("bad-request", `"${option}" must be ${forms}.`);
  }

  const taken = entries.map(([name]) => plain(name));
  const cues = (entries as [Name, string[]][]).map(([name, words]) => {
    const family = families.find(({ names }) => names.split(",").includes(plain(name)));
    // A game that has both "smile" and "laugh" means two things by them.
    const names = [plain(name), ...(family?.names.split(",") ?? []).filter((each) => !taken.includes(each))];
    const spoken =
      words.length > 0 ? words.map(literal) : (family?.spoken.match(/[^,]+/g)?.map(phrase) ?? []);
    return { name, names, directions: anyOf(names.map(inflected)), text: anyOf(spoken) };
  });

  function first(part: "directions" | "text", written: string): Name | undefined {
    const text = written.replaceAll("’", "'").replaceAll("_", " ");
    const found = cues.flatMap((cue) =>
      Array.from(text.matchAll(cue[part]), ({ index }) => ({ name: cue.name, index })),
    );
    return found.sort((a, b) => a.index - b.index).find(({ index }) => !denial.test(text.slice(0, index)))
      ?.name;
  }

  return {
    read: ({ directions, text }) => first("directions", plain(directions)) ?? first("text", text),
    named: (word) => cues.find(({ names }) => names.includes(plain(word)))?.name,
  };
}
