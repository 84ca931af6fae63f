import { lineText, stretchesOf, type Line } from "./lines";
import type { Sheet } from "./sheets";

/** The share of a page's height, at its top and at its foot, where running heads stand. */
const MARGIN = 0.15;
const MOST_LINES = 3;
const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:Page|p\.) ?)?(?:\d{1,3}|[ivx]{1,5})(?: ?(?:of|\/) ?\d+)?[-–—\]) ]*$/i;
const FEWEST_LINE_NUMBERS = 12;

/** Takes out running heads and feet, page numbers, and the line numbers of a manuscript. */
export function withoutFurniture(sheets: readonly Sheet[]): Sheet[] {
  const margins = sheets.map(({ page, height, lines }) =>
    [
      ...outermost(lines, ({ baseline }) => baseline, height),
      ...outermost(lines, ({ baseline }) => height - baseline, height),
    ].map((line) => ({ line, keys: keysOf(line, page) })),
  );
  const counts = new Map<string, number>();
  for (const margin of margins) {
    for (const key of new Set(margin.flatMap(({ keys }) => keys.flat())))
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const least = sheets.length > 6 ? 3 : 2;
  const recurs = (key: string): boolean => (counts.get(key) ?? 0) >= least;
  return sheets.map((sheet, at) => {
    const furniture = (margins[at] ?? []).filter(
      ({ line, keys }) =>
        keys.every((variants) => variants.some(recurs)) ||
        keys.some(([, ...numbered]) => numbered.some(recurs)) ||
        PAGE_NUMBER.test(lineText(line)) ||
        stretchesOf(line, 2).some(({ text }) => /^page/i.test(text) && PAGE_NUMBER.test(text)),
    );
    const lines = sheet.lines.filter((line) => !furniture.some((each) => each.line === line));
    return { ...sheet, lines: withoutLineNumbers(lines) };
  });
}

/** The lines in a margin that a gap parts from the rest. A table's repeated head has no such gap. */
function outermost(lines: readonly Line[], depth: (line: Line) => number, height: number): Line[] {
  const levels: Line[][] = [];
  for (const line of lines.toSorted((a, b) => depth(a) - depth(b))) {
    const level = levels.at(-1);
    if (level?.[0] && depth(line) - depth(level[0]) < line.size / 2) level.push(line);
    else levels.push([line]);
  }
  const depths = levels.map(([line]) => (line ? depth(line) : 0));
  const gapAfter = (at: number): number => (depths[at + 1] ?? Infinity) - (depths[at] ?? 0);
  const last = levels.slice(0, MOST_LINES).findLastIndex(([line], at) => {
    const usual = Math.min(gapAfter(at + 1), gapAfter(at + 2), 3 * (line?.size ?? 0));
    return (
      line && depth(line) < MARGIN * height && gapAfter(at) > Math.max(1.5 * line.size, 1.2 * usual)
    );
  });
  return levels.slice(0, last + 1).flat();
}

/** For each part of a line: its text, then that text with each number in turn counted from the page's. */
function keysOf(line: Line, page: number): string[][] {
  const place = `${Math.round(line.size)} ${Math.round(line.baseline / 40)}`;
  return stretchesOf(line, 2).map(({ text }) => [
    `${place} ${text}`,
    ...Array.from(
      text.matchAll(/(?<![\d.,])(?<!(?:Section|Chapter|Part|Table|Figure) )\d+(?![.,]\d)/gi),
      ({ 0: digits, index }) =>
        `${place} ${text.slice(0, index)}#${Number(digits) - page}${text.slice(index + digits.length)}`,
    ),
  ]);
}

function withoutLineNumbers(lines: readonly Line[]): readonly Line[] {
  const numbered = lines.filter(({ cells }) => /^\d+$/.test(cells[0]?.text ?? ""));
  const numbers = numbered.map(({ cells }) => Number(cells[0]?.text));
  const isCounted =
    numbered.length >= Math.max(FEWEST_LINE_NUMBERS, 0.45 * lines.length) &&
    numbers.every((number, at) => number === (numbers[0] ?? 0) + at) &&
    numbered.every((line) => stretchesOf(line, 1.2).length <= 2);
  if (!isCounted) return lines;
  return lines
    .map((line) => (numbered.includes(line) ? { ...line, cells: line.cells.slice(1) } : line))
    .filter(({ cells }) => cells.length > 0);
}
