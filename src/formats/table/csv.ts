import { stringify } from "csv-stringify/sync";
import type { Study } from "../../core/studies/study";
import { type Columns, linesOf, onOneLine } from "./lines";

/** A line for each relation. A cell that a spreadsheet would run as a formula gets an apostrophe. */
export function toCsv(studies: readonly Study[]): string {
  const cells = Object.values(COLUMNS);
  const lines = linesOf(studies).map((line) =>
    cells.map((cell) => {
      const value = cell(line);
      return typeof value === "string" ? inert(value) : value;
    }),
  );
  // Quoting keeps a semicolon inside its cell where that is the spreadsheet's separator.
  return stringify([Object.keys(COLUMNS), ...lines], { escape_formulas: true, quoted_match: ";" });
}

/** A spreadsheet may trim a cell before it looks for a formula, or start a cell at a quoted semicolon. */
function inert(text: string): string {
  return onOneLine(text).replace(/;(?=["=+@-])/g, "; ");
}

const COLUMNS: Columns = {
  study: ({ study }) => study.id,
  title: ({ study }) => study.title,
  year: ({ study }) => study.year,
  design: ({ study }) => study.design,
  population: ({ study }) => study.population?.name,
  size: ({ study }) => study.size,
  duration: ({ study }) => study.duration,
  exposure: ({ finding }) => finding?.exposure.name,
  relation: ({ finding }) => finding?.relation,
  trend: ({ finding }) => finding?.trend,
  outcome: ({ finding }) => finding?.outcome.name,
  comparator: ({ finding }) => finding?.comparator?.name,
  effect: ({ finding }) => finding?.effect,
  confidence: ({ finding }) => finding && Number(finding.confidence.toFixed(2)),
  quote: ({ finding }) => finding?.quote.text,
  doi: ({ study }) => study.doi,
  pmid: ({ study }) => study.pmid,
  note: ({ note }) => note,
};
