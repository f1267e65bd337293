import type { Mind } from "../mind.ts";
import type { Owner } from "../records.ts";

export interface DiaryEntry {
  at: number;
  text: string;
}

const maxEntries = 100;

export const diaryOf = ({ records }: Mind, owner: Owner): readonly DiaryEntry[] =>
  records.get<DiaryEntry[]>(owner, "diary") ?? [];

export function addToDiary(mind: Mind, owner: Owner, text: string): void {
  mind.records.put(owner, "diary", [...diaryOf(mind, owner), { at: mind.now(), text }].slice(-maxEntries));
}
