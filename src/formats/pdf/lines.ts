import { raised, tidy } from "../blocks";

/** Text and its extent across the page, in points. */
export interface Cell {
  readonly text: string;
  readonly left: number;
  readonly right: number;
}

interface Setting {
  /** Down from the top of the page. */
  readonly baseline: number;
  readonly size: number;
  readonly font: string;
}

/** What a PDF draws in one go. */
export interface Piece extends Cell, Setting {
  readonly isSpaced: boolean;
}

/** Its setting is that of most of its text. */
export interface Line extends Setting {
  /** Parted wherever a gap is wider than a space: a table's cells, but also loosely set words. */
  readonly cells: readonly Cell[];
}

/** In ems. */
const GAP = { word: 0.15, cell: 0.5 };
const RULE = /(?:[._·] ?){5,}/g;
/** Some publishers' maths fonts give their signs the codes of others. Their width tells them apart. */
const MISCODED: Readonly<Record<string, string>> = { ",": "<", ".": ">", "¼": "=", þ: "+" };
const LOOSE_ACCENT = /([´¨˜ˆˇ˚])(\p{L})/gu;
const COMBINING: Readonly<Record<string, string>> = {
  "´": "\u0301",
  "¨": "\u0308",
  "˜": "\u0303",
  ˆ: "\u0302",
  ˇ: "\u030C",
  "˚": "\u030A",
};

export function linesOf(pieces: readonly Piece[]): Line[] {
  const groups: Piece[][] = [];
  let anchor: Piece | undefined;
  pieces.forEach((piece, at) => {
    const last = pieces[at - 1];
    // Bold is sometimes faked by drawing twice.
    if (
      last?.text === piece.text &&
      Math.abs(last.left - piece.left) + Math.abs(last.baseline - piece.baseline) < 1
    )
      return;
    const size = Math.max(piece.size, anchor?.size ?? 0);
    const isOnLine =
      anchor &&
      last &&
      Math.abs(piece.baseline - anchor.baseline) < size / 2 &&
      piece.left > last.right - size;
    if (!isOnLine) groups.push([]);
    if (!isOnLine || piece.size >= size) anchor = piece;
    groups.at(-1)?.push(piece);
  });
  return groups.flatMap(lineOf);
}

export function lineText({ cells }: Line): string {
  return cells.map(({ text }) => text).join(" ");
}

export function leftOf({ cells }: Line): number {
  return cells[0]?.left ?? 0;
}

export function rightOf({ cells }: Line): number {
  return cells.at(-1)?.right ?? 0;
}

export function isSameSize(a: { size: number }, b: { size: number }): boolean {
  return Math.abs(a.size - b.size) < 0.04 * a.size;
}

/** A line's cells, joined where they are less than `ems` apart. */
export function stretchesOf({ cells, size }: Line, ems: number): Cell[] {
  const stretches: Cell[] = [];
  for (const cell of cells) {
    const open = cell.left - (stretches.at(-1)?.right ?? -Infinity) < ems * size && stretches.pop();
    stretches.push(open ? { ...cell, left: open.left, text: `${open.text} ${cell.text}` } : cell);
  }
  return stretches;
}

function lineOf(pieces: readonly Piece[]): Line[] {
  const weight = ({ size, font }: Piece): number =>
    pieces.reduce((sum, p) => sum + (p.size === size && p.font === font ? p.right - p.left : 0), 0);
  const kinds = new Map(pieces.map((piece) => [`${piece.font} ${piece.size}`, piece]));
  const [main] = [...kinds.values()].sort((a, b) => weight(b) * b.size - weight(a) * a.size);
  if (!main) return [];
  const { baseline, size, font } = main;
  const cells: Cell[] = [];
  for (const piece of pieces) {
    const gap = (piece.left - (cells.at(-1)?.right ?? -Infinity)) / size;
    const open = gap < GAP.cell ? cells.pop() : undefined;
    const before = open ? open.text + (piece.isSpaced || gap > GAP.word ? " " : "") : "";
    const isRaised = piece.size < 0.9 * size && baseline - piece.baseline > 0.15 * size;
    const text = isRaised ? raised(before, piece.text) : decoded(piece);
    cells.push({ text: before + text, left: open?.left ?? piece.left, right: piece.right });
  }
  const kept = cells
    .map((cell) => ({ ...cell, text: cleaned(cell.text) }))
    .filter(({ text }) => text);
  return kept.some(({ text }) => /[\p{L}\p{N}]/u.test(text))
    ? [{ cells: kept, baseline, size, font }]
    : [];
}

function decoded({ text, left, right, size }: Piece): string {
  // A sign with no code at all may be "≥", so that it must not vanish.
  if (/^\p{Cc}$/u.test(text)) return "\uFFFD";
  return (right - left > 0.7 * size ? MISCODED[text] : undefined) ?? text;
}

function cleaned(text: string): string {
  const accented = text.replace(LOOSE_ACCENT, (found, accent: string, letter: string) => {
    const joined = (letter.replace("ı", "i") + (COMBINING[accent] ?? "")).normalize();
    return joined.length === 1 ? joined : found;
  });
  // A soft hyphen that ends a line is printed.
  return tidy(accented.replace(RULE, " ").replace(/\u00AD$|\u2010/g, "-"))
    .replaceAll("‘‘", "“")
    .replaceAll("’’", "”");
}
