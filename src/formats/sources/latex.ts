import { CAPTION } from "../../core/text/claims/latex";
import { GROUP, maskLatex, withoutUnprinted } from "../../core/text/claims/latex-mask";
import { edited, matches, whole, within, type Range, type Span } from "../../core/text/span";
import { tidy } from "../blocks";
import { inPlace, type PlacedTable } from "./in-place";
import type { SourceText } from "./parse-source";

const TABULAR = /\\begin\{(tabular[x*y]?|longtable)\}[^]*?\\end\{\1\}/g;
const FLOAT = /\\begin\{((?:sideways|long)?table\*?)\}[^]*?\\end\{\1\}/g;
const TITLE = new RegExp(
  String.raw`^[ \t]*\\(?:title|author|date)(?:\[[^\]]*\])?\s*${GROUP}`,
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
  const printed = whole(withoutUnprinted(text));
  const floats = matches(printed, FLOAT);
  const shown = (range: Range): string =>
    tidy(within(masked, range).text).replace(/(?<=\() | (?=[%)])/g, "");
  const tables = matches(printed, TABULAR).map((table): PlacedTable => {
    const float = floats.find(({ start, end }) => start <= table.start && table.end <= end);
    const [caption] = float ? matches(float, new RegExp(CAPTION, "g")) : [];
    const rows = rowsOf(table).map((row) =>
      matches(row, CELL).flatMap((cell) => {
        const width = Number(/\\multicolumn\{(\d\d?)\}/.exec(cell.text)?.[1] ?? 1);
        return new Array<string>(width).fill(shown(cell));
      }),
    );
    return { start: table.start, end: table.end, rows, caption: caption && shown(caption) };
  });
  return inPlace(masked.text, tables);
}

function rowsOf(table: Span): Span[] {
  return matches({ ...table, text: table.text.replaceAll("\\\\", "\0\0") }, /[^\0]+/g);
}
