import { matches, whole, within, type Range } from "../span";
import { blanked, spaces, type Block, type Prose } from "./blank";
import { GROUP, maskLatex, VERBATIM, withoutUnprinted } from "./latex-mask";

const HEADING = String.raw`\\(?:part|chapter|(?:sub)*section|(?:sub)?paragraph|(?:frame|sub)?title)\*?(?:\[[^\]]*\])?\s*${GROUP}`;
export const CAPTION = String.raw`\\caption\*?(?:\[[^\]]*\])?\s*${GROUP}`;
/** An equation stands inside its sentence, and every other environment apart. */
const ENVIRONMENT = String.raw`\\(?:begin|end)\s*\{(?!equation|align|gather|multline|displaymath|math)`;
const EDGE = new RegExp(
  String.raw`${HEADING}|${CAPTION}|${ENVIRONMENT}|\\(?:item|par)\b|\\\\`,
  "g",
);
const EMPTY_LINE = /\n[ \t]*\r?\n/g;
/** A table's first row names its columns. */
const TABLE_HEAD = /\\begin\{(?:tabular[x*y]?|longtable)\}(?:(?!\\end\b)[^]){0,1000}?\\\\/g;

/** The paragraphs, items, rows, captions and headings of a LaTeX document. */
export function latexProse(text: string): Prose {
  const printed = withoutUnprinted(text);
  const heads = matches(whole(printed), TABLE_HEAD);
  const edges = matches(whole(printed), EDGE);
  const titles = edges.filter((edge) => edge.text.endsWith("}"));
  const cuts = [
    ...[...edges, ...matches(whole(text), EMPTY_LINE)].map(({ start }) => start),
    ...titles.map(({ end }) => end),
    text.length,
  ].sort((a, b) => a - b);
  const kinds = new Map<number, Block["kind"]>(
    titles.map(({ start, text }) => [start, text.startsWith("\\caption") ? "label" : "heading"]),
  );
  // In LaTeX a line's end is a space, also where a comment fills the line.
  const document = whole(blanked(maskLatex(text), /^\uFEFF/g).replace(/[\r\n]/g, " "));
  const blocks = cuts.map((end, at): Block => {
    const block = within(document, { start: cuts[at - 1] ?? 0, end });
    const isHead = heads.some((head: Range) => head.start <= block.start && block.end <= head.end);
    return {
      ...block,
      text: isHead ? spaces(block.text) : block.text,
      kind: kinds.get(block.start) ?? "paragraph",
    };
  });
  return { blocks, code: matches(whole(text), VERBATIM) };
}
