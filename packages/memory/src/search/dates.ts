export const dayMs = 86_400_000;

/** A stretch of time that a question names, and how many days later its events may still be told. */
export interface Period {
  from: number;
  to: number;
  grace: number;
}

const months = "january february march april may june july august september october november december".split(
  " ",
);
const seasons = ["spring", "summer", "autumn", "winter"];
const day = String.raw`(\d\d?)(?:st|nd|rd|th)?\b`;
const month = `(${months.map((name) => `${name}|${name.slice(0, 3)}`).join("|")}|sept|${seasons.join("|")}|fall)\\b`;
const calendar = new RegExp(
  String.raw`\b(?:${day} (?:of )?)?${month}(?: ${day})?(?:,? (?:of )?(\d{4})\b)?`,
  "gi",
);
const units: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };
const counts = "a one two three four five six seven eight nine ten".split(" ");

/** The periods that a question names, in UTC. A date with no year is looked for in the years up to `latest`. */
export function periodsOf(question: string, now: number, latest: number): Period[] {
  const recentYears = [0, 1, 2, 3].map((back) => new Date(latest).getUTCFullYear() - back);
  const periods = [...question.matchAll(calendar)].flatMap(
    ({ 1: before, 2: name = "", 3: after, 4: year, index }) => {
      const date = Number(before ?? after);
      // "May I ask" and "a fall" name no time.
      if (
        !date &&
        !year &&
        !/\b(?:in|of|during|last|since|early|late|mid)\W(?:the )?$/i.test(question.slice(0, index))
      )
        return [];
      const word = name.toLowerCase().replace("fall", "autumn");
      const season = seasons.indexOf(word);
      const first = season >= 0 ? 2 + 3 * season : months.findIndex((each) => each.startsWith(word));
      return (year ? [Number(year)] : recentYears).map(
        (each): Period =>
          date && season < 0
            ? { from: Date.UTC(each, first, date), to: Date.UTC(each, first, date + 1), grace: 7 }
            : { from: Date.UTC(each, first), to: Date.UTC(each, first + (season < 0 ? 1 : 3)), grace: 10 },
      );
    },
  );
  if (periods.length > 0) return periods.slice(0, 16);

  for (const [, date] of question.matchAll(/\b(\d{4}-\d\d-\d\d)\b/g)) {
    const from = Date.parse(date as string);
    return [{ from, to: from + dayMs, grace: 7 }];
  }
  const year = Number(/\b(?:in|of|during) (\d{4})\b/i.exec(question)?.[1]);
  if (year) return [{ from: Date.UTC(year, 0), to: Date.UTC(year + 1, 0), grace: 10 }];

  const phrase = question
    .toLowerCase()
    .replace(/\byesterday\b|\blast night\b/, "a day ago")
    .replace(/\blast (week|month|year)\b/, "a $1 ago");
  const [, written = "", unit = ""] = /\b(\w+) (day|week|month|year)s? ago\b/.exec(phrase) ?? [];
  const count = Number(written) || (counts.includes(written) ? counts.indexOf(written) || 1 : 0);
  const length = (units[unit] ?? 0) * dayMs;
  return count ? [{ from: now - (count + 0.7) * length, to: now - (count - 0.7) * length, grace: 0 }] : [];
}

/** 1 within a period, less in the days around it, and otherwise 0. */
export function nearness(at: number, periods: readonly Period[]): number {
  let best = 0;
  for (const { from, to, grace } of periods) {
    if (at >= from && at < to) return 1;
    if (grace && at >= from - 2 * dayMs && at < to + grace * dayMs) best = 0.6;
  }
  return best;
}

/** A line that says when something happened. */
export const tellsTime: RegExp =
  /\b(?:yesterday|today|tonight|tomorrow|ago|recently|just|since|(?:last|next|this|past) (?:night|morning|week|weekend|month|year|spring|summer|autumn|fall|winter|mon|tues?|wed|thurs?|fri|sat|sun)|\w{3,6}day|(?:days|weeks|months|years)|(?:19|20)\d\d|january|february|march|april|june|july|august|september|october|november|december)\b/i;
export const asksTime: RegExp =
  /\b(?:when (?:did|was|is|will|does|do|were)|how long|(?:what|which) (?:day|date|month|year))\b/i;
