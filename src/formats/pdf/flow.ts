import { splitSentences } from "../../core/text/sentences";
import { captioned, TABLE_LABEL, type Block } from "../blocks";
import { headOf, type Table } from "../rows";
import { isSameSize } from "./lines";
import { ENDED, joined, LIST_ITEM, readsOn, type Paragraph } from "./paragraphs";
import type { Joiner } from "./unwrap";

export type Placed = (Paragraph | Table) & Place;

interface Place {
  readonly page: number;
  /** How many of its first characters come from an earlier page. */
  readonly carried?: number;
}

const CAPTION = /^(?:Fig(?:ure|\.)|FIG(?:URE|\.)) ?\d+\b(?![\s,)]*\p{Ll})/u;
/** A page of figures or tables may stand inside a sentence. */
const MOST_PAGES_ON = 2;
const MOST_BLOCKS_ON = 100;

/** Makes whole the sentences that a column's or page's end, a table, a figure or a footnote cuts. */
export function joinSentences(all: readonly Placed[], join: Joiner): Placed[] {
  const blocks = [...all];
  const bodySize = commonestSize(all);
  for (let at = 0; at < blocks.length; at++) {
    const open = blocks[at];
    if (!open || !("text" in open) || !isCut(open)) continue;
    const next = sequelOf(open, blocks.slice(at + 1, at + MOST_BLOCKS_ON));
    if (!next || !isSequel(open, next, isSameSize(open, bodySize))) continue;
    const to = blocks.indexOf(next, at);
    if (next.page === open.page) {
      blocks.splice(to, 1);
      blocks[at--] = joined(open, next, join);
      continue;
    }
    // Only the cut sentence moves, so that all else stays on its page.
    const start = splitSentences(open.text).at(-1)?.start ?? 0;
    if (start < (open.carried ?? 0)) continue;
    const text = join(open.text.slice(start), next.text);
    blocks[at] = { ...open, text: open.text.slice(0, start).trimEnd() };
    blocks.splice(to, 1);
    const top = blocks.findIndex(({ page }) => page >= next.page);
    blocks.splice(top < 0 ? blocks.length : top, 0, {
      ...next,
      text,
      carried: text.length - next.text.length,
    });
  }
  return blocks;
}

/** Gives each table its caption, and one that goes on from the page before the head of that one. */
export function joinTables(blocks: readonly Placed[]): Block[] {
  const plain = captioned(blocks.map((block) => ("text" in block ? block.text : block)));
  plain.forEach((table, at) => {
    const above = plain[at - 1];
    if (typeof table === "string" || typeof above !== "object") return;
    if (
      blocks[at]?.page === blocks[at - 1]?.page ||
      table.rows[0]?.length !== above.rows[0]?.length
    )
      return;
    const head = headOf(above);
    const rows = table.rows.filter((row, index) => row.join() !== head[index]?.join());
    plain[at] = { caption: above.caption, rows: [...head, ...rows], headRows: head.length };
  });
  return plain;
}

function isCut({ text, endsFull }: Paragraph): boolean {
  return !ENDED.test(text.slice(-40)) && !isCaption(text) && (endsFull || readsOn(text, ""));
}

/** The next paragraph in the same type. A box of the same size, but in another font, is passed over, and a heading ends the search unless the paragraph opens in lower case. */
function sequelOf(
  open: Paragraph & Place,
  following: readonly Placed[],
): (Paragraph & Place) | undefined {
  const alike = following
    .filter((block) => "text" in block)
    .filter(
      (block) =>
        block.page <= open.page + MOST_PAGES_ON &&
        isSameSize(open, block) &&
        !isCaption(block.text),
    );
  const fonts = new Set(open.lines.map(({ font }) => font));
  const kin = alike.find(({ lines }) => lines.some(({ font }) => fonts.has(font)));
  const lowered = [kin, alike[0]].find((block) => block && /^\p{Ll}/u.test(block.text));
  const heading = following.findIndex((block) => "text" in block && block.size > 1.1 * open.size);
  return lowered ?? alike.find((block) => heading < 0 || following.indexOf(block) < heading);
}

/** Where no word shows it, a sentence goes on only from the body's full column into the next. */
function isSequel(open: Paragraph & Place, next: Paragraph & Place, isBody: boolean): boolean {
  if (/^\p{Ll}/u.test(next.text)) return true;
  const [foot, top] = [open.lines.at(-1)?.baseline ?? 0, next.lines[0]?.baseline ?? 0];
  const isProse = (next.opensFull || ENDED.test(next.text)) && !LIST_ITEM.test(next.text);
  const isNextColumn = next.page > open.page || top < foot;
  return isNextColumn && isProse && (readsOn(open.text, "") || (isBody && open.endsFull));
}

function commonestSize(blocks: readonly Placed[]): { size: number } {
  const lengths = new Map<number, number>();
  for (const { size, text } of blocks.filter((block) => "text" in block))
    lengths.set(size, (lengths.get(size) ?? 0) + text.length);
  return { size: [...lengths].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0 };
}

function isCaption(text: string): boolean {
  return CAPTION.test(text) || TABLE_LABEL.test(text);
}
