import { limit, MOST_CHARACTERS, MOST_RECORDS } from "../limits";

/** An export of the largest size has about 6 million. */
const MOST_LINES = 10_000_000;
/** With its markup and references. A paper by thousands of authors has a few million characters. */
const LONGEST_RECORD = 10_000_000;

export function limitLines(text: string): void {
  const end = /\r\n?|\n/g;
  for (let lines = 1; end.test(text); lines++) limit(lines, MOST_LINES, "too many lines");
}

export function limitRecords(count: number): void {
  limit(count, MOST_RECORDS, "too many records");
}

export function limitRecord(written: string): void {
  limit(written.length, LONGEST_RECORD, "too many characters for one study");
}

export function limitField(value: string): void {
  limit(value.length, MOST_CHARACTERS, "too many characters in one field");
}

/** The text from each opening to the next. They are counted first, because parsing them is slow. */
export function cutAt(text: string, opening: RegExp): string[] {
  const starts: number[] = [];
  for (const { index } of text.matchAll(opening)) limitRecords(starts.push(index));
  return starts.map((start, at) => text.slice(start, starts[at + 1]));
}
