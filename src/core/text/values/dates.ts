import { MONTHS, WEEKDAYS } from "../lexicon";
import { overlaps, within, type Span } from "../span";
import { plainHyphens } from "../words";
import { DATE_PARTS, type CalendarDate, type Clock, type DatePart } from "./value";

const MONTH_NAMES = [...MONTHS, ...MONTHS.map((month) => month.slice(0, 3)), "sept"].join("|");
const MONTH = `(?<month>${MONTH_NAMES})\\b`;
const DAY = "(?<day>(?:[12]\\d|3[01]|0?[1-9])(?:st|nd|rd|th)?)\\b(?![.,:]\\d)";
const YEAR = "(?<year>(?:1\\d|20)\\d\\d)\\b(?![.,]\\d)";
const WEEKDAY = `(?<weekday>${WEEKDAYS.join("|")})`;
const MONTH_NUMBER = "(?<month>1[0-2]|0?[1-9])";
/** "may" and "march" are verbs too, so alone they need a word before them that dates take. */
const DATE_CUE = "(?<=\\b(?:in|by|since|until|from|last|next|of|early|late|mid)(?:\\s+|-))";

/** Longest first. Spellings in one group are rival readings of the same characters. */
const SPELLINGS = [
  [`${YEAR}-${MONTH_NUMBER}-${DAY}`],
  [
    `${DAY.replace("(?![.,:]\\d)", "")}[/.-]${MONTH_NUMBER}[/.-]${YEAR}`,
    `${MONTH_NUMBER}/${DAY}/${YEAR}`,
  ],
  [`(?:${WEEKDAY},?\\s+)?${DAY}\\s+(?:of\\s+)?${MONTH}(?:\\.?,?\\s+${YEAR})?`],
  [`(?:${WEEKDAY},?\\s+)?${MONTH}\\.?\\s+(?:the\\s+)?${DAY}(?:\\s?,?\\s+${YEAR})?`],
  [`${MONTH}\\.?,?\\s+(?:of\\s+)?${YEAR}`],
  [`${DATE_CUE}(?<month>may|march)\\b`],
  [`(?<month>${MONTHS.filter((month) => !month.startsWith("ma")).join("|")})\\b`],
  [`${WEEKDAY}\\b`],
  [YEAR, `(?<=\\b(?:19|20)\\d\\d[-–/])(?<year>\\d\\d)\\b`],
].map((group) => group.map((spelling) => new RegExp(`(?<![\\w$£€]|\\d[.,])${spelling}`, "dgi")));

const TIME =
  /(?<![\w.,:])([01]?\d|2[0-3])(?:(?:[:.]([0-5]\d))?\s*([ap])(?:m\b|\.m\.?)|:([0-5]\d)\b)/gi;

export function findDates(sentence: Span): CalendarDate[] {
  const dates: CalendarDate[] = [];
  const text = plainHyphens(sentence.text);
  for (const group of SPELLINGS) {
    const found = group.flatMap((pattern) =>
      [...text.matchAll(pattern)].map((match) => toDate(match, sentence)),
    );
    dates.push(...found.filter((date) => !dates.some((longer) => overlaps(longer, date))));
  }
  return dates;
}

/** A time without "am" or "pm" has both readings. */
export function findTimes(sentence: Span): Clock[] {
  return [...sentence.text.matchAll(TIME)].flatMap((match) => {
    const [text, hour, minute, half, bareMinute] = match;
    const start = sentence.start + match.index;
    const minutes = (Number(hour) % 12) * 60 + Number(minute ?? bareMinute ?? 0);
    const isLate = half ? [/p/i.test(half)] : Number(hour) > 12 ? [true] : [false, true];
    return isLate.map((late) => ({
      kind: "time",
      start,
      end: start + text.length,
      text,
      minutes: minutes + 720 * Number(late),
    }));
  });
}

function toDate(match: RegExpExecArray, sentence: Span): CalendarDate {
  const span = ([from, to]: [number, number]): Span =>
    within(sentence, { start: sentence.start + from, end: sentence.start + to });
  const parts: CalendarDate["parts"] = {};
  for (const part of DATE_PARTS) {
    const place = match.indices?.groups?.[part];
    if (place) parts[part] = { ...span(place), value: valueOf(part, span(place), sentence) };
  }
  return { ...span([match.index, match.index + match[0].length]), kind: "date", parts };
}

function valueOf(part: DatePart, { text, start }: Span, sentence: Span): number {
  const name = text.toLowerCase();
  if (part === "weekday") return WEEKDAYS.indexOf(name);
  // The second year of "2018-19" takes its century from the first.
  if (part === "year" && text.length === 2)
    return Number(within(sentence, { start: start - 5, end: start - 3 }).text + text);
  return parseInt(name, 10) || MONTHS.findIndex((month) => month.startsWith(name)) + 1;
}
