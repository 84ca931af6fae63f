import { edited, matches, whole, within } from "../span";
import { spaces, type Block, type Prose } from "./blank";
import { GROUP, maskLatex, OPTIONS, VERBATIM, withoutUnprinted } from "./latex-mask";

const HEADING = String.raw`\\(?:part|chapter|(?:sub)*section|(?:sub)?paragraph|(?:frame|sub)?title)\*?${OPTIONS}\s*${GROUP}`;
export const CAPTION = String.raw`\\caption\*?${OPTIONS}\s*${GROUP}`;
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
  const heads = matches(whole(printed), TABLE_HEAD).map((head) => ({
    ...head,
    text: spaces(head.text),
  }));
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
  const masked = edited(whole(maskLatex(text)), heads).text;
  // In LaTeX a line's end is a space, also where a comment fills the line.
  const document = whole(masked.replace(/^\uFEFF|[\r\n]/g, " "));
  const blocks = cuts.map((end, at): Block => {
    const block = within(document, { start: cuts[at - 1] ?? 0, end });
    return { ...block, kind: kinds.get(block.start) ?? "paragraph" };
  });
  return { blocks, code: matches(whole(text), VERBATIM) };
}
