import { limit, MOST_TABLE_CELLS } from "./limits";
import { rowSentences, type Table } from "./rows";

/** A paragraph or a table. */
export type Block = string | Table;

/** "Table 2. Costs", but not "Table 2 shows". */
export const TABLE_LABEL =
  /^(?:Table|TABLE|Tab\.|Exhibit) ?(?:[A-Z]?\d+(?:[.-]\d+)*[a-z]?|[IVX]+|[A-Z])\b(?![\s,)]*\p{Ll})|^Table:/u;
const LONGEST_HEADING = 120;
const LONGEST_MARK = 200;

export function printBlocks(blocks: readonly Block[]): string {
  return blockTexts(blocks).filter(Boolean).join("\n\n");
}

export function blockTexts(blocks: readonly Block[]): string[] {
  return captioned(blocks).map((block) => (typeof block === "string" ? block : tableText(block)));
}

/** A sentence for each row. */
export function tableText(table: Table): string {
  const cells = table.rows.reduce((sum, row) => sum + row.length, 0);
  limit(cells, MOST_TABLE_CELLS, "too many cells in a table");
  return rowSentences(table).join("\n");
}

/** A table with no caption of its own takes the label beside it, or else the heading above it. */
export function captioned(blocks: readonly Block[]): Block[] {
  const taken = new Set<number>();
  const textAt = (at: number): string => {
    const block = blocks[at];
    return typeof block === "string" && !taken.has(at) ? block : "";
  };
  return blocks.map((block, at) => {
    if (typeof block === "string" || block.caption) return block;
    const [label, above, below] = [textAt(at - 2), textAt(at - 1), textAt(at + 1)];
    const heading = above.length <= LONGEST_HEADING && !/[.!?]$/.test(above) ? above : "";
    if (TABLE_LABEL.test(above)) return { ...block, caption: above };
    if (heading && TABLE_LABEL.exec(label)?.[0] === label)
      return { ...block, caption: `${label}. ${heading}` };
    if (!TABLE_LABEL.test(below)) return { ...block, caption: heading };
    taken.add(at + 1);
    return { ...block, caption: below };
  });
}

/** What a superscript adds to the text before it: a power, a unit or an ordinal, but no note's mark. */
export function raised(before: string, text: string): string {
  const mark = text.trim();
  if (mark.length > LONGEST_MARK) return text;
  const end = before.slice(-12);
  if (/(?<![\d.,])10$/.test(end) && /^[-−]?\d+$/.test(mark)) return `^${mark}`;
  if (/(?:(?<!\p{L})(?:[cdkmμ]?m|ft|[RrI])|χ)$/u.test(end) && /^[23]$/.test(mark)) return mark;
  if (/\d$/.test(end) && /^[o0]$/.test(mark)) return "°";
  const isNote = /^(?:[[(]?[\da-z*†‡§¶][\])]?[\s,–-]*)+$|^\[.*\]$/.test(mark);
  return isNote && !/[a-z]{2}(?!.*\])/.test(mark) ? text.replace(/\S(?:.*\S)?/, "") : text;
}

/** One line, without soft hyphens, ligatures, loose accents or the private glyphs of symbol fonts. */
export function tidy(text: string): string {
  return text
    .normalize()
    .replace(/[\u00AD\u200B\uFEFF]/g, "")
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/[\s\p{Cc}\p{Co}]{2,}|[^\S\u00A0\u2009\u202F]|[\p{Cc}\p{Co}]/gu, " ")
    .trim();
}
