import { parse } from "csv-parse/sync";

export const DELIMITERS = [",", ";", "\t", "|"];
/** How far down the header may be, under a title or a search's own description. */
export const MOST_LINES_ABOVE = 30;
const MOST_LINES_A_ROW = 2000;

/**
 * Parses a row at a time, because one stray quotation mark would otherwise swallow the rows below.
 * A row on one line may have such marks inside its cells; a row on several lines must be strict CSV.
 */
export function* rowsOf(
  lines: readonly string[],
  from: number,
  delimiter: string,
): Generator<{ line: number; cells?: string[] }> {
  for (let line = from; line < lines.length;) {
    let cells = cellsOf(lines[line] ?? "", delimiter, true);
    let end = line + 1;
    if (!cells) {
      let isOpen = true;
      while (isOpen && end < lines.length && end - line < MOST_LINES_A_ROW)
        isOpen = (lines[end++] ?? "").split('"').length % 2 === 1;
      cells = cellsOf(lines.slice(line, end).join("\n"), delimiter, false);
    }
    yield { line, cells };
    line = cells ? end : line + 1;
  }
}

export function cellsOf(row: string, delimiter: string, relaxed: boolean): string[] | undefined {
  try {
    const rows = parse(row, { delimiter, relax_quotes: relaxed, ltrim: delimiter !== "\t" });
    return rows.length > 1 ? undefined : (rows[0] ?? []);
  } catch {
    return undefined;
  }
}
