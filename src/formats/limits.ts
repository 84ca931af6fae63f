import { InputError } from "../core/input-error";

export const MEGABYTE = 2 ** 20;

export const MOST_FILE_BYTES = 300 * MEGABYTE;
/** For the XML inside a Word file. Pictures are not unpacked. */
export const MOST_UNPACKED_BYTES = 30 * MEGABYTE;
export const MOST_PDF_PAGES = 500;
export const MOST_RECORDS = 100_000;
/** For one study's title and text. A long article has about 100,000 characters. */
export const MOST_CHARACTERS = 500_000;
/** For a file that is read as it stands: a summary, or a source in plain text or light markup. */
export const MOST_TEXT_BYTES = 20 * MEGABYTE;
export const MOST_SOURCE_CHARACTERS = 20_000_000;
/** For a CSV or TSV source. */
export const MOST_TABLE_LINES = 100_000;
export const MOST_TABLE_CELLS = 2_000_000;
/** For a web page, a JATS source, or the XML inside a Word file, whose tags take 2 kB of memory each. */
export const MOST_TAGS = 500_000;
/** For tags inside tags. An old page that never closes its `<font>` tags nests hundreds deep. */
export const MOST_DEPTH = 1000;

/** Refuses a count that is past its limit. */
export function limit(count: number, most: number, cause: string): void {
  if (count > most) throw new InputError(`${cause} (the limit is ${most.toLocaleString("en")})`);
}
