import { InputError } from "../../core/input-error";
import { tidy } from "../blocks";
import { cellsOf, DELIMITERS, MOST_LINES_ABOVE, rowsOf } from "../delimited";
import { MOST_TABLE_LINES } from "../limits";
import { rowSentences } from "../rows";

/** A CSV or TSV file, with a sentence for each row. Lines above its header are its caption. */
export function csvText(text: string): string {
  const lines = text.replace(/^sep=.\n/i, "\n").split("\n");
  if (lines.length > MOST_TABLE_LINES)
    throw new InputError(`too many lines (the limit is ${MOST_TABLE_LINES})`);
  const rows = Array.from(rowsOf(lines, 0, delimiterOf(lines)), ({ line, cells }) => {
    if (!cells) throw new InputError(`line ${line + 1}: a quotation mark is never closed`);
    return cells.map(tidy);
  });
  return rowSentences({ rows }).join("\n");
}

/** The one that parts the most lines into about the same number of cells. A comma may be a decimal one, so it comes last. */
function delimiterOf(lines: readonly string[]): string {
  const sample = lines.filter((line) => line.trim()).slice(0, 2 * MOST_LINES_ABOVE);
  const fit = (delimiter: string): number => {
    const widths = sample
      .map((line) => cellsOf(line, delimiter, true)?.length ?? 0)
      .filter((width) => width > 1);
    return Math.max(
      0,
      ...widths.map((width) => widths.filter((other) => Math.abs(other - width) <= 1).length),
    );
  };
  return DELIMITERS.reduce((best, next) => (fit(next) >= Math.max(1, fit(best)) ? next : best));
}
