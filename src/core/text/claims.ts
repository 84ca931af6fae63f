import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { REFERENCE_HEADINGS, SUMMARY_WORDS } from "./lexicon";
import { splitSentences } from "./sentences";
import { whole, within, type Range, type Span } from "./span";

export type Markup = "markdown" | "latex" | "plain";

const FRONT_MATTER =
  /^\uFEFF?---[ \t]*\r?\n(?=[\w"'#])[^]*?\n(?:---|\.\.\.)[ \t]*(?=\r?\n|$)|^\uFEFF/g;
const MATHS =
  /\$\$[^$]+\$\$|(?<![\w\\])\$(?=[^\s$])(?![\d.,]+[^$\\^_=]*\$)[^$\n]{1,200}(?<=\S)\$(?!\d)|\\\([^\n]{1,200}?\\\)/g;
const FOOTNOTE = /^\[\^[^\]\s]+\]:.*/gm;
const TABLE_HEAD = /^.*\|.*\r?\n(?=[^\n]*--)[ \t|:-]+$/gm;

/** Inside prose, but no part of any claim. */
const ASIDES = [
  /<!--[^]*?-->|<\/?[a-z][a-z\d]*(?:\s+[\w-]+=[^<>]*)?\s*\/?>/gi,
  /\b(?:https?:\/\/|www\.|doi:\s?10\.)\S*[^\s.,;:!?)]/gi,
  /\[(?:\^[^\]\s]+|\d+(?:\s*[,;–-]\s*\d+)*|[^[\]]{0,40}@[^[\]]{1,200}|[ x]|!\w+)\]|\\cite\w*\{[^}]*\}/gi,
  /\((?:see )?\p{Lu}[\p{L}'’-]+(?:,? (?:& |and )?\p{Lu}[\p{L}'’-]+){0,3}(?: et al\.?,?|,) (?:19|20)\d\d[a-z]?(?:[;,][^()]{1,200})?\)/gu,
  /(?<=et al\.?) ?\((?:19|20)\d\d[a-z]?\)|(?<=[.,;])[¹²³⁰-⁹]+/g,
  /[([]?\bword count:? \d+(?: words)?[)\].]*|[([]\d+ words[)\]]/gi,
  /\\(?=\p{P}|\p{S})|&(?:nbsp|quot|apos|[lr][sd]quo|[mn]dash|hellip|#\d+);|(?<=&)amp;|~~|•|\p{Emoji_Presentation}|\p{Extended_Pictographic}|\u200D|\uFE0F/gu,
];

/** What a summary says about itself, or to its reader. */
const PATTER = [
  /^(?:sure|certainly|of course|okay)\b[!,.]\s*/i,
  new RegExp(
    `^(?=[^:]{0,160}\\b(?:${SUMMARY_WORDS})\\b)(?:here|below|the following|based on|this is|(?:[\\w;]+\\s+){0,3}(?:${SUMMARY_WORDS})\\b)[^:]{0,160}:(?!\\d)\\s*`,
    "i",
  ),
  new RegExp(
    `^(?=.*\\b(?:${SUMMARY_WORDS})\\b)(?:(?:here|below)(?: is|['’]s| are)\\b.*|.*:$)`,
    "is",
  ),
  /^(?:in (?:summary|short|brief|conclusion)|to (?:sum up|summari[sz]e)),\s*/i,
  /^(?:I hope (?:this|that)|(?:please )?let me know|would you like me)\b.*/is,
];

/** A heading or label shorter than this names a topic, unless it holds a figure. */
const HEADING_WORDS = 6;

/** The sentences of a summary that claim something. In their `text`, markup has become spaces, so offsets hold. */
export function findClaims(text: string, markup: Markup): Span[] {
  const prose = [FRONT_MATTER, MATHS, FOOTNOTE, TABLE_HEAD].reduce(blanked, text);
  // Plain text has lists and stars too, but its backticks are quotation marks.
  const disabled = markup === "plain" ? ["codeText", "codeIndented", "htmlFlow", "htmlText"] : [];
  const tree = fromMarkdown(prose, { extensions: [{ disable: { null: disabled } }] });
  const document = whole(prose);
  const claims: Span[] = [];
  let inReferences = false;
  for (const node of blocksOf(tree)) {
    const block = visibleText(node, document);
    if (node.type === "heading") inReferences = REFERENCE_HEADINGS.test(block.text.trim());
    if (inReferences) continue;
    const isHeading = node.type === "heading" || isAllBold(node);
    const sentences = splitSentences(block.text).map(({ start, end, text }) =>
      withoutPatter({ start: block.start + start, end: block.start + end, text }),
    );
    claims.push(...sentences.filter((sentence) => isClaim(sentence, isHeading)));
  }
  return claims;
}

function blocksOf(node: Nodes): Nodes[] {
  if (node.type === "paragraph" || node.type === "heading") return [node];
  if (node.type === "html") return /^<(?:script|style|pre)\b/i.test(node.value) ? [] : [node];
  // An indented paragraph parses as code, but a writer means it as prose.
  if (node.type === "code")
    return !node.lang && /^\p{Lu}[^={};]*\p{Ll} [^={};]*\.$/u.test(node.value) ? [node] : [];
  return "children" in node ? node.children.flatMap(blocksOf) : [];
}

function visibleText(block: Nodes, document: Span): Span {
  const all = within(document, rangeOf(block));
  let text = "";
  for (const piece of "children" in block ? textsOf(block) : [all]) {
    text += spaces(all.text.slice(text.length, piece.start - all.start));
    text += within(document, piece).text;
  }
  text = text.replace(/^[ \t>]*>|^(?:`{3,}|~{3,})/gm, spaces);
  return { ...all, text: ASIDES.reduce(blanked, text) };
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

function withoutPatter(sentence: Span): Span {
  const text = PATTER.reduce((rest, pattern) => rest.replace(pattern, ""), sentence.text);
  return { start: sentence.end - text.length, end: sentence.end, text };
}

function isClaim({ text }: Span, isHeading: boolean): boolean {
  if (!/\p{L}/u.test(text)) return false;
  const isLabel = (isHeading && !text.endsWith(".")) || text.endsWith(":");
  return (
    !isLabel || text.split(/\s+/).length >= HEADING_WORDS || /[$£€]\d|\d%|\d[.,]\d{2}/.test(text)
  );
}

function blanked(text: string, pattern: RegExp): string {
  return text.replace(pattern, spaces);
}

function spaces(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}
