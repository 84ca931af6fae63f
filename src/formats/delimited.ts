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
    const first = lines[line] ?? "";
    let cells = cellsOf(first, delimiter, true);
    let end = line + 1;
    if (!cells && hasOddQuotes(first)) {
      let isOpen = true;
      while (isOpen && end < lines.length && end - line < MOST_LINES_A_ROW)
        isOpen = !hasOddQuotes(lines[end++] ?? "");
      cells = cellsOf(lines.slice(line, end).join("\n"), delimiter, false);
    }
    yield { line, cells };
    line = cells ? end : line + 1;
  }
}

export function cellsOf(row: string, delimiter: string, relaxed: boolean): string[] | undefined {
  const isTabs = delimiter === "\t";
  // Starting the parser costs more than reading a short row.
  if (!row.includes('"')) return row ? row.split(delimiter).map((cell) => cell.trimStart()) : [];
  try {
    const options = { delimiter, relax_quotes: relaxed, ltrim: !isTabs };
    const rows = parse(isTabs ? row : row.trimEnd(), options);
    return rows.length > 1 ? undefined : (rows[0] ?? []);
  } catch {
    return undefined;
  }
}

function hasOddQuotes(line: string): boolean {
  return line.split('"').length % 2 === 0;
}
