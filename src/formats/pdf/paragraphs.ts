import { FUNCTION_WORDS } from "../../core/text/lexicon";
import { TABLE_LABEL } from "../blocks";
import { isSameSize, leftOf, lineText, rightOf, type Line } from "./lines";
import type { Joiner } from "./unwrap";

export interface Paragraph {
  readonly text: string;
  /** That of its largest line. */
  readonly size: number;
  readonly lines: readonly Line[];
  /** Its first line reaches the margin, as a heading's does not. */
  readonly opensFull: boolean;
  readonly endsFull: boolean;
}

export const ENDED = /[.!?:]["'”’)\]]*(?: ?\[[\d\s,–-]+\])?$/;
export const LIST_ITEM = /^(?:[•▪◦●■·*–-] |\[\d+\] |\d{1,3}[.)] \p{Lu})/u;
/** The share of its column that a line fills, at least, if the text wraps there. */
const FULL = 0.72;
/** In ems. Anything narrower is a label. */
const NARROWEST_COLUMN = 10;

/** Joins lines into paragraphs. */
export function paragraphsOf(lines: readonly Line[], join: Joiner): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  lines.forEach((line, at) => {
    const above = lines[at - 1];
    const text = lineText(line);
    const endsFull = isFull(line, lines.slice(Math.max(0, at - 4), at + 5));
    const own = { text, size: line.size, lines: [line], opensFull: endsFull, endsFull };
    const open = paragraphs.at(-1);
    const isAfterDropCap = open && /^\p{Lu}$/u.test(open.text) && open.size > 1.8 * line.size;
    if (isAfterDropCap) paragraphs.splice(-1, 1, { ...own, text: open.text + text });
    else if (above && open && goesOn(open, above, line, endsFull, pitchAround(lines, at)))
      paragraphs.splice(-1, 1, joined(open, own, join));
    else paragraphs.push(own);
  });
  return paragraphs;
}

export function joined<T extends Paragraph>(open: T, next: Paragraph, join: Joiner): T {
  const lines = [...open.lines, ...next.lines];
  const size = Math.max(open.size, next.size);
  return { ...open, text: join(open.text, next.text), size, lines, endsFull: next.endsFull };
}

/** Whether words alone show that a sentence goes on from one text into the next. */
export function readsOn(text: string, next: string): boolean {
  const lastWord = text.slice(text.lastIndexOf(" ") + 1);
  return /^\p{Ll}/u.test(next) || /[,=(-]$/.test(lastWord) || FUNCTION_WORDS.has(lastWord);
}

function goesOn(
  open: Paragraph,
  above: Line,
  line: Line,
  reachesMargin: boolean,
  pitch: number,
): boolean {
  const text = lineText(line);
  const drop = line.baseline - above.baseline;
  const isBelow = drop > 0 && leftOf(line) < rightOf(above) && leftOf(above) < rightOf(line);
  if (!isBelow || drop > 1.25 * pitch || drop > 2.6 * line.size) return false;
  if (ENDED.test(open.text.slice(-40))) {
    const isIndented = leftOf(line) > leftOf(above) + line.size / 2;
    const isNew =
      isIndented ||
      LIST_ITEM.test(text) ||
      TABLE_LABEL.test(text) ||
      /^[\p{L} ]{3,30}: /u.test(text);
    return (
      open.endsFull && isSameSize(above, line) && !isNew && (reachesMargin || ENDED.test(text))
    );
  }
  if (/^[•▪◦●■]/.test(text) || Math.abs(above.size - line.size) > 0.15 * line.size) return false;
  if (readsOn(lineText(above), text)) return true;
  const isHeading =
    open.text === lineText(above) &&
    above.font !== line.font &&
    rightOf(above) < rightOf(line) - 3 * line.size;
  return open.endsFull && isSameSize(above, line) && !isHeading && !LIST_ITEM.test(text);
}

function isFull(line: Line, around: readonly Line[]): boolean {
  const column = around.filter(
    (other) =>
      Math.abs(leftOf(other) - leftOf(line)) < 4 * line.size && other.size < 1.1 * line.size,
  );
  const margin = column.map(rightOf).sort((a, b) => b - a)[column.length > 4 ? 1 : 0] ?? 0;
  const width = Math.max(margin - leftOf(line), NARROWEST_COLUMN * line.size);
  return rightOf(line) - leftOf(line) >= FULL * width;
}

/** The least distance between lines of one size, near a line. */
function pitchAround(lines: readonly Line[], at: number): number {
  const line = lines[at];
  const drops = lines
    .slice(Math.max(0, at - 4), at + 5)
    .filter((other) => line && isSameSize(line, other))
    .map((other, step, near) => other.baseline - (near[step - 1]?.baseline ?? Infinity));
  const size = line?.size ?? 0;
  return Math.max(1.2 * size, Math.min(...drops.filter((drop) => drop > 0.8 * size)));
}
