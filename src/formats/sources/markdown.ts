import { blanked } from "../../core/text/claims/blank";
import { PANDOC_MARKS } from "../../core/text/claims/markdown";
import { byPosition, matches, whole, within, type Range, type Span } from "../../core/text/span";
import { captioned, tidy } from "../blocks";
import type { Table } from "../rows";
import { plainLines } from "../utf8";
import { inPlace, type PlacedTable } from "./in-place";
import type { SourceText } from "./parse-source";
import { withEntitiesRead, withoutHtmlTags } from "./tags";

/**
 * Unlike a summary, a source keeps its front matter, code and notes, which may be evidence. It may
 * also be a hundred times longer than a Markdown parser reads in a second, so patterns do the work.
 */
const MARKS = [
  /^[ \t>]*(?:`{3,}|~{3,}).*|^ {0,3}\[[^\]^\n]+\]:[ \t]*(?:<[^<>\n]*>|\S+)(?:[ \t]+["'(].*["')])?[ \t]*$|(?<=^\uFEFF?) {0,3}(?:[-*_=] ?){3,}$/gm,
  ...PANDOC_MARKS,
  /!?\[(?=[^[\]]{0,1000}\](?:\(|\[\D))|\]\([^()\s]*(?:\([^()\s]*\)[^()\s]*)*(?: +"[^"\n]*")?\)|\]\[\D[^[\]]{0,100}\]|\[\^[^[\]\s]+\]:?|<https?:[^<>\s]+>/g,
  /(?<=^\uFEFF?)[ \t]*(?:>[ \t>]*)?#{1,6}(?=\s)|^[ \t]*>(?=[\s>]|$)[ \t>]*/gm,
  /(?<![\w*\\])[*_]{1,3}(?=[^\s*_])|(?<=[^\s*_\\])[*_]{1,3}(?![\w*])|`+|~~|\\(?=[\p{P}\p{S}])/gu,
];
const LIST_NUMBER = /^[ \t]*\d{1,3}[.)](?=[ \t])/gm;
const PIPE_TABLE =
  /^(?=.*\|).*(?:\r\n?|\n)(?=[ \t|:-]*\|)[ \t|:]*-[ \t|:-]*(?:(?:\r\n?|\n)(?=.*\|).*)+/gm;
const HTML_TABLE = /<table\b(?:(?!<table\b)[^])*?<\/table>/gi;
/** How far from a table its caption may be. */
const NEARBY = 400;

export async function markdownSource(text: string): Promise<SourceText> {
  const masked = withEntitiesRead(MARKS.reduce(blanked, withoutHtmlTags(text))).replace(
    LIST_NUMBER,
    (number) => "-".padStart(number.length),
  );
  const document = whole(masked);
  const piped = matches(document, PIPE_TABLE).map((table) => ({
    ...table,
    rows: rowsOf(table, text),
    headRows: 1,
  }));
  // A table inside a comment is blank by now.
  const tagged = matches(whole(text), HTML_TABLE).filter((table) =>
    /\S/.test(within(document, table).text),
  );
  const tables: PlacedTable[] = [];
  for (const table of [...piped, ...(await htmlTables(tagged))].sort(byPosition))
    if (table.start >= (tables.at(-1)?.end ?? 0)) tables.push(table);
  return inPlace(
    masked,
    tables.map((table) => ({ ...table, caption: captionOf(table, document) })),
  );
}

/** An escaped bar is known by the file's own text, where its backslash or entity still stands. */
function rowsOf(table: Span, text: string): string[][] {
  const parted = table.text.replace(/\|/g, (bar, at: number) =>
    text[table.start + at] === "|" && text[table.start + at - 1] !== "\\" ? "\0" : bar,
  );
  return plainLines(parted)
    .split("\n")
    .filter((_, line) => line !== 1)
    .map((row) =>
      row
        .trim()
        .replace(/^\0|\0$/g, "")
        .split("\0")
        .map(tidy),
    );
}

async function htmlTables(found: readonly Span[]): Promise<PlacedTable[]> {
  if (found.length === 0) return [];
  const [{ parseTags }, { blocksIn }] = await Promise.all([
    import("../tag-tree"),
    import("../element-blocks"),
  ]);
  return found.flatMap(({ start, end, text }) => {
    const table = blocksIn(parseTags(text).children).find((block) => typeof block !== "string");
    return table ? { ...table, start, end } : [];
  });
}

/** Pandoc's caption opens with a colon, below its table. */
function captionOf(table: Table & Range, document: Span): string | undefined {
  const near = (start: number, end: number): string[] =>
    plainLines(within(document, { start: Math.max(0, start), end }).text)
      .split("\n")
      .map(tidy)
      .filter(Boolean);
  const [above = ""] = near(table.start - NEARBY, table.start).slice(-1);
  const [below = ""] = near(table.end, table.end + NEARBY);
  const [, named] = captioned([
    above.includes("|") ? "" : above,
    table,
    below.replace(/^: /, "Table: "),
  ]);
  return typeof named === "object" ? named.caption?.replace(/^Table: /, "") : undefined;
}
