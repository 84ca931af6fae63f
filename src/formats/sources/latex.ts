import { spaces } from "../../core/text/claims/blank";
import { CAPTION } from "../../core/text/claims/latex";
import { GROUP, maskLatex, withoutUnprinted } from "../../core/text/claims/latex-mask";
import {
  contains,
  edited,
  matches,
  whole,
  within,
  type Range,
  type Span,
} from "../../core/text/span";
import { tidy } from "../blocks";
import { inPlace, type PlacedTable } from "./in-place";
import type { SourceText } from "./parse-source";

const TABULAR = /\\(?:begin|end)\{(?:tabular[x*y]?|longtable)\}/g;
const FLOAT_OR_TABULAR = new RegExp(
  String.raw`\\(?:begin|end)\{(?:sideways)?table\*?\}|${TABULAR.source}`,
  "g",
);
/** A group is matched only to be passed over: a line's end inside it, as in `\makecell`, ends no row. */
const ROW_END_OR_GROUP = new RegExp(String.raw`(\\\\|\\tabularnewline)|\\[{}]|${GROUP}`, "g");
/** A long table's head for its later pages. */
const LATER_HEAD = /(?<=\\endfirsthead)(?:(?!\\endfirsthead)[^])*?\\endhead/g;
const TITLE = new RegExp(
  String.raw`^[ \t]*\\(?:title|author|date)(?:\[[^[\]]*\])?\s*${GROUP}`,
  "gm",
);
const CELL = /(?<=^|(?<!\\)&)(?:\\[^]|[^\\&])*/g;

export function latexSource(text: string): SourceText {
  // The title and authors stand in the preamble, but are printed.
  const titles = matches(whole(text), TITLE).map((title) => ({
    ...title,
    text: maskLatex(title.text, "source"),
  }));
  const masked = edited(whole(maskLatex(text, "source")), titles);
  const tables = outermost(whole(withoutUnprinted(text)), FLOAT_OR_TABULAR).flatMap((float) =>
    tablesIn(float, masked),
  );
  return inPlace(masked.text, tables);
}

function tablesIn(float: Span, masked: Span): PlacedTable[] {
  const shown = (range: Range): string =>
    tidy(within(masked, range).text).replace(/(?<=\() | (?=[%)])/g, "");
  const [found] = matches(float, new RegExp(CAPTION, "g"));
  return outermost(float, TABULAR).map((table) => {
    const rows = rowsOf(table).map((row) =>
      matches(row, CELL).flatMap((cell) => {
        const width = Number(/\\multicolumn\{(\d\d?)\}/.exec(cell.text)?.[1] ?? 1);
        return new Array<string>(width).fill(shown(cell));
      }),
    );
    // A long table's caption is a row of it.
    const caption = found && !contains(table, found) ? shown(found) : undefined;
    return { start: table.start, end: table.end, rows, caption };
  });
}

/** A table inside a cell only breaks that cell's lines. */
function rowsOf(table: Span): Span[] {
  const inner = outermost(within(table, { start: table.start + 1, end: table.end }), TABULAR);
  const { text } = edited(
    table,
    inner.map((each) => ({ ...each, text: spaces(each.text) })),
  );
  const gap = (found: string): string => "\0".repeat(found.length);
  const parted = text
    .replace(LATER_HEAD, gap)
    .replace(ROW_END_OR_GROUP, (found, end?: string) => (end ? gap(end) : found));
  return matches({ ...table, text: parted }, /[^\0]+/g);
}

/** The environments that are inside no other. `edges` finds each `\begin` and `\end`. */
function outermost(text: Span, edges: RegExp): Span[] {
  const found: Span[] = [];
  const starts: number[] = [];
  for (const edge of matches(text, edges)) {
    if (edge.text.startsWith("\\begin")) starts.push(edge.start);
    else {
      const start = starts.pop();
      if (start !== undefined && starts.length === 0)
        found.push(within(text, { start, end: edge.end }));
    }
  }
  return found;
}
