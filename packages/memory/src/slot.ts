import { wordsOf } from "@coreai/search";
import { isHearsay, type MemoryRecord } from "./record.ts";
import { tellsTime } from "./search/dates.ts";
import type { Vector } from "./search/vector.ts";

/** A memory in its place on a shelf, with what a search needs to know of it. */
export interface Slot {
  readonly place: number;
  /** Its number in the store, which gives the order. */
  readonly number: number;
  record: MemoryRecord;
  /** What is searched: the text and its context, less the speaker's name. */
  readonly content: string;
  /** The first word of the speaker's name. */
  readonly speaker: string | undefined;
  /** How likely a line is to hold news, from about 0.5 to 1.66. */
  readonly substance: number;
  readonly asks: boolean;
  readonly timed: boolean;
  vectors: Vector[] | undefined;
}

/** The sitting of a memory that is no line of a dialogue. */
export const noTalk = -1;

/** "Ann: Hello", with or without a time stamp before it. */
const speakerLabel =
  /^((?:.{0,60}?[\])|,-]\s?)??)(\p{Lu}[\p{L}'’.-]{1,30}(?: \p{Lu}[\p{L}'’-]{1,30})?)(?: said)?(?: ?[([].{0,60}?[\])])?: /u;

/** `turnOfTalk` counts the lines before it in its sitting. */
export function slotOf(record: MemoryRecord, place: number, number: number, turnOfTalk: number): Slot {
  const labelled = !isHearsay(record) && record.source !== "lore";
  const [label = "", stamp = "", name] = (labelled && speakerLabel.exec(record.text)) || [];
  const said = record.text.slice(label.length);
  const [speaker] = wordsOf(record.speaker ?? name ?? "");
  const asks = /[?？]\s*(?:\[[^[\]]*\])?$/.test(said);
  // People tell their news early in a talk, of themselves, and at length.
  const signs =
    (turnOfTalk < 3 ? 1.15 : 1) * (/\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b/.test(said) ? 1.2 : 1) * (asks ? 0.9 : 1);
  const substance = speaker === undefined ? 1 : signs * (Math.min(300, record.text.length) / 120) ** 0.2;
  const times = stamp + label.slice(stamp.length + (name?.length ?? 0), -2);
  const content = [record.context, times, said].filter(Boolean).join(" ");
  return {
    place,
    number,
    record,
    content,
    speaker,
    substance,
    asks,
    timed: tellsTime.test(said),
    vectors: undefined,
  };
}
