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
/** For the text that is drawn from one source. */
export const MOST_SOURCE_CHARACTERS = 20_000_000;
/** For a CSV or TSV source. */
export const MOST_TABLE_LINES = 100_000;
