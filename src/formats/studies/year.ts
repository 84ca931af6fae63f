const FULL = /(?<!\d)(?:1[6-9]|20)\d\d/;
/** As spreadsheets shorten dates: "3/15/21", "15.03.21", "15-Mar-21", "Mar-21". */
const SHORT =
  /^(?:\d\d?[/.]\d\d?[/.]|(?:\d\d?[- ])?\p{L}{3,9}\.?-|\d\d? \p{L}{3,9}\.? )(\d\d)(?: |$)/u;

/** The year of a date, however it is spelled. Two digits mean the last such year up to next year. */
export function yearOf(date = ""): number | undefined {
  const full = FULL.exec(date)?.[0];
  if (full) return Number(full);
  const short = SHORT.exec(date.trim())?.[1];
  if (!short) return undefined;
  const latest = new Date().getFullYear() + 1;
  return latest - ((latest - Number(short)) % 100);
}
