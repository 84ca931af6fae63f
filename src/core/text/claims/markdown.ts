import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { whole, within, type Range, type Span } from "../span";
import { blanked, spaces, type Prose } from "./blank";
import { refuseTangledMarkdown } from "./limits";
import { SWITCH } from "./switches";

const FRONT_MATTER =
  /^\uFEFF?---[ \t]*\r?\n(?=[\w"'#]|\s*[a-z][\w-]*:)[^]*?\n(?:---|\.\.\.)[ \t]*(?=\r?\n|$)|^\uFEFF/g;
const MATHS =
  /\$\$[^$]+\$\$|(?<![\w\\])\$(?=[^\s$])(?![\d.,][^$\\^_=]*\$)[^$\n]{1,200}(?<=\S)\$(?!\d)|\\\([^\n]{1,200}?\\\)/g;
const FOOTNOTE = /^\[\^[^\]\s]+\]:.*/gm;
const TABLE_HEAD = /^(?=.*\|).*\r?\n(?=[^\n]*--)[ \t|:-]+$/gm;

/** What Pandoc, Quarto and R Markdown add: divs, shortcodes, attributes, notes and cross-references. */
export const PANDOC_MARKS = [
  /^[ \t>]*:{3,}.*|\{\{[<%][^]{0,500}?[>%]\}\}\}?|^\\(?:newpage|pagebreak|clearpage)\b/gm,
  /\[(?=[^[\]]{1,500}\]\{)|\]?\{(?:[#.][a-z]|[a-z-]+=|-\})[^{}\n]{0,300}\}?/gi,
  /\((?:see (?:also )?)?(?:-?@(?:fig|tbl|sec|eq|lst|thm)-[\w-]+(?:[,;]| and)? ?)+\)|(?<![\w[])@(?:fig|tbl|sec|eq|lst|thm)-[\w-]+/gi,
  /(?:\b(?:Figure|Table|Section|Chapter|Equation) )?\\@ref\([^()\s]+\)/g,
];
const PANDOC_NOTES =
  /\^\[(?:[^[\]]|\[[^[\]]*\]){1,1000}\]|(?<![\w\\])(?<!\[[^\]]{0,200})@[a-z][\w:-]*\d{4}\w*(?: \[[^[\]]{1,40}\])?/gi;

/** The paragraphs and headings of Markdown. Plain text has lists and stars too, but its backticks are quotation marks. */
export function markdownProse(text: string, isPlain: boolean): Prose {
  const own = isPlain ? [SWITCH] : [SWITCH, ...PANDOC_MARKS, PANDOC_NOTES];
  const prose = [FRONT_MATTER, MATHS, FOOTNOTE, TABLE_HEAD].reduce(blanked, text);
  refuseTangledMarkdown(prose);
  const disabled = isPlain ? ["codeText", "codeIndented", "htmlFlow", "htmlText"] : [];
  const tree = fromMarkdown(prose, { extensions: [{ disable: { null: disabled } }] });
  // Blanked before parsing, a mark at the start of a line would indent the rest into code.
  const document = whole(own.reduce(blanked, prose));
  return {
    blocks: blocksOf(tree).map((node) => ({
      ...visibleText(node, document),
      kind: node.type === "heading" ? "heading" : isAllBold(node) ? "label" : "paragraph",
    })),
    code: codeIn(tree),
  };
}

function codeIn(node: Nodes): Range[] {
  if (node.type === "code" || node.type === "inlineCode") return [rangeOf(node)];
  return "children" in node ? node.children.flatMap(codeIn) : [];
}

function blocksOf(node: Nodes): Nodes[] {
  if (node.type === "paragraph" || node.type === "heading") return [node];
  if (node.type === "html") return /^<(?:script|style|pre)\b/i.test(node.value) ? [] : [node];
  // An indented paragraph parses as code, but a writer means it as prose.
  if (node.type === "code")
    return !node.lang && /^(?=\p{Lu}.*\p{Ll} )[^={};]*\.$/su.test(node.value) ? [node] : [];
  return "children" in node ? node.children.flatMap(blocksOf) : [];
}

function visibleText(block: Nodes, document: Span): Span {
  const all = within(document, rangeOf(block));
  let text = "";
  for (const piece of "children" in block ? textsOf(block) : [all]) {
    text += spaces(all.text.slice(text.length, piece.start - all.start));
    text += within(document, piece).text;
  }
  return { ...all, text: text.replace(/^[ \t>]*>|^(?:`{3,}|~{3,})/gm, spaces) };
}

function textsOf(node: Nodes): Range[] {
  // Between two quotations that open with a backtick, prose parses as code.
  const isProse =
    node.type === "inlineCode" && /'[^`]*(?:\s$|')/.test(node.value) && !/[=()_]/.test(node.value);
  if (node.type === "text" || isProse) return [rangeOf(node)];
  return "children" in node ? node.children.flatMap(textsOf) : [];
}

function rangeOf({ position }: Nodes): Range {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

function isAllBold(node: Nodes): boolean {
  return node.type === "paragraph" && node.children.every((child) => child.type === "strong");
}
