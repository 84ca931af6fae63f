import { InputError } from "../../core/input-error";
import { tableText, tidy } from "../blocks";
import { cellsOf, DELIMITERS, MOST_LINES_ABOVE, rowsOf } from "../delimited";
import { limit, MOST_TABLE_LINES } from "../limits";
import { isDatum } from "../rows";

type Rows = readonly (readonly string[])[];

/** So much of a line shows its delimiter. */
const SAMPLED = 10_000;
/** "1.400,5" or "1 400,5" */
const CONTINENTAL = /^[-−+]?(?:\d+|[1-9]\d{0,2}(?:[.\s]\d{3})+)(?:,\d+)?(?: ?[%€])?$/;

/** A CSV or TSV file, with a sentence for each row. Lines above its header are its caption. */
export function csvText(text: string): string {
  const lines = text
    .replace(/^sep=.\n/i, "\n")
    .trimEnd()
    .split("\n", MOST_TABLE_LINES + 1)
    .map((line) => line.trimEnd());
  limit(lines.length, MOST_TABLE_LINES, "too many lines");
  const delimiter = delimiterOf(lines);
  const rows = Array.from(rowsOf(lines, 0, delimiter), ({ line, cells }) => {
    if (!cells) throw new InputError(`line ${line + 1}: a quotation mark is never closed`);
    return cells.map(tidy);
  }).filter((cells) => cells.some(Boolean));
  const respelled = delimiter === ";" ? withDecimalPoints(rows) : rows;
  return tableText({ rows: withMergedHeads(withNotesAsTitles(respelled)), isData: true });
}

/** The one that parts the most lines into about the same number of cells. A comma may be a decimal one, so it comes last. */
function delimiterOf(lines: readonly string[]): string {
  const sample = lines.filter((line) => line.trim()).slice(0, 2 * MOST_LINES_ABOVE);
  const fit = (delimiter: string): number => {
    const widths = sample
      .map((line) => cellsOf(line.slice(0, SAMPLED), delimiter, true)?.length ?? 0)
      .filter((width) => width > 1);
    return Math.max(
      0,
      ...widths.map((width) => widths.filter((other) => Math.abs(other - width) <= 1).length),
    );
  };
  return DELIMITERS.reduce((best, next) => (fit(next) >= Math.max(1, fit(best)) ? next : best));
}

/** A spreadsheet that saves with semicolons writes decimal commas. "1,400" alone does not prove it. */
function withDecimalPoints(rows: Rows): Rows {
  const hasCommas = rows.some((cells) =>
    cells.some((cell) => CONTINENTAL.test(cell) && /,(?!\d{3}\b)/.test(cell)),
  );
  if (!hasCommas) return rows;
  const respelled = (cell: string): string =>
    cell.replace(/[.,\s](?=\d)/g, (mark) => (mark === "," ? "." : ","));
  return rows.map((cells) =>
    cells.map((cell) => (CONTINENTAL.test(cell) ? respelled(cell) : cell)),
  );
}

/** An export may open with pairs such as "Account,Savings", above a full header that is much wider. */
function withNotesAsTitles(rows: Rows): Rows {
  const top = rows.findIndex((cells) => cells.slice(2).some(Boolean));
  const heads = rows[top] ?? [];
  const isHeader = heads.length > 3 && heads.every((head) => head && !isDatum(head));
  if (!isHeader || top > MOST_LINES_ABOVE) return rows;
  const title = (cells: readonly string[]): string =>
    cells.filter(Boolean).join(": ").replace(":: ", ": ");
  return rows.map((cells, at) => (at < top ? [title(cells)] : cells));
}

/** A head that is merged over several columns is saved in the first of them alone. */
function withMergedHeads(rows: Rows): Rows {
  const top = rows.findIndex((cells) => cells.slice(1).some(Boolean));
  if (top < 0) return rows;
  const [heads = [], subheads = [], first = []] = rows.slice(top, top + 3);
  if ([...heads, ...subheads].some(isDatum) || !first.some(isDatum)) return rows;
  let last = "";
  const filled = heads.map((head, column) => (last = head || (subheads[column] ? last : "")));
  return rows.with(top, filled);
}
