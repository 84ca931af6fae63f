import { isDatum, isFigure } from "../rows";
import type { Cell, Line } from "./lines";
import type { Joiner } from "./unwrap";

type Column = Pick<Cell, "left" | "right">;

/** The lines of a table that share a baseline. */
interface Level {
  readonly baseline: number;
  readonly size: number;
  readonly cells: Cell[];
  /** When its first and last lines are drawn. */
  readonly first: number;
  last: number;
}

/** In ems: the lines of one cell are no further apart. */
const WRAPPED = 1.4;

/** The cells of a table's lines, by row and column. */
export function gridOf(lines: readonly Line[], join: Joiner): string[][] {
  const levels = levelsOf(lines);
  const columns = columnsOf(levels);
  const rows = rowsOf(levels).map((row, at) => {
    const texts = columns.map(() => "");
    for (const level of row) {
      for (const cell of level.cells) {
        const under = columns.filter((column) => overlap(column, cell) > 0);
        let parts = [cell.text];
        if (at === 0 && hasSubheads(cell, levels.slice(levels.indexOf(level) + 1)))
          parts = under.map(() => cell.text);
        else if (at === 0 || level.cells.length > 1) parts = cutUp(cell, under, level.size);
        under.forEach((column, step) => {
          const [index, part] = [columns.indexOf(column), parts[step]];
          if (part) texts[index] = join(texts[index] ?? "", part);
        });
      }
    }
    return texts;
  });
  // A label is often left out where it is that of the row above.
  rows.forEach((row, at) => {
    const [label, next = ""] = row;
    const isSubgroup = /^[\p{L}<>≤≥\uFFFD]|^\d.*\p{L}$/u.test(next) && row.slice(2).some(isFigure);
    if (at > 1 && !label && isSubgroup) row[0] = rows[at - 1]?.[0] ?? "";
  });
  return rows;
}

function levelsOf(lines: readonly Line[]): Level[] {
  const levels: Level[] = [];
  lines.forEach(({ baseline, size, cells }, at) => {
    const level = levels.find((each) => Math.abs(each.baseline - baseline) < 0.3 * size);
    if (!level) levels.push({ baseline, size, cells: [...cells], first: at, last: at });
    else {
      level.cells.push(...cells);
      level.last = at;
    }
  });
  return levels.sort((a, b) => a.baseline - b.baseline);
}

/** The commonest full rows set the columns, so that neither a cell that spans two nor a loose word changes them. */
function columnsOf(levels: readonly Level[]): Column[] {
  const rank = ({ cells }: Level): number =>
    (cells.length - 1) * levels.filter((other) => other.cells.length === cells.length).length;
  const columns: Column[] = [];
  for (const { cells } of levels.toSorted((a, b) => rank(b) - rank(a))) {
    const grown = cells.map((cell) => ({
      cell,
      under: columns.filter((c) => overlap(c, cell) > 0),
    }));
    for (const { cell, under } of grown) {
      const [column] = under;
      if (!column) columns.push({ left: cell.left, right: cell.right });
      else if (under.length === 1)
        Object.assign(column, {
          left: Math.min(column.left, cell.left),
          right: Math.max(column.right, cell.right),
        });
    }
  }
  return columns.sort((a, b) => a.left - b.left);
}

function hasSubheads(head: Cell, below: readonly Level[]): boolean {
  const isUnder = (cell: Cell): boolean => overlap(cell, head) > 0;
  const { cells = [] } = below.find((level) => level.cells.some(isUnder)) ?? {};
  return cells.filter(isUnder).length > 1 && !cells.slice(1).some(({ text }) => isDatum(text));
}

/** Cells that almost touch come as one text. It is cut at the spaces nearest to the columns' edges, best before a capital. */
function cutUp({ text, left, right }: Cell, columns: readonly Column[], size: number): string[] {
  const spaces = Array.from(text.matchAll(/ /g), ({ index }) => index);
  let from = 0;
  return columns.map((column, at) => {
    const next = columns[at + 1];
    const cost = (space: number): number => {
      const x = left + ((right - left) * space) / text.length;
      const distance = Math.min(Math.abs(x - column.right), Math.abs(x - (next?.left ?? 0)));
      return distance + (/[\p{Ll}(]/u.test(text.charAt(space + 1)) ? 2 * size : 0);
    };
    const [cut = text.length] = next
      ? spaces.filter((space) => space > from).sort((a, b) => cost(a) - cost(b))
      : [];
    return text.slice(from, (from = cut)).trim();
  });
}

function overlap(a: Column, b: Column): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

/** A level goes on with the row above if it, or one below, is drawn before that row is done, or sits close and reads on. */
function rowsOf(levels: readonly Level[]): Level[][] {
  const gaps = levels.map(({ baseline }, at) => baseline - (levels[at - 1]?.baseline ?? baseline));
  const pitch = gaps.toSorted((a, b) => b - a)[Math.floor(gaps.length / 4)] ?? 0;
  const widest = Math.max(...levels.map(({ cells }) => cells.length));
  const isByColumn = levels.length > 3 && (levels[0]?.last ?? 0) > (levels.at(-1)?.first ?? 0);
  const rows: Level[][] = [];
  levels.forEach((level, at) => {
    const row = rows.at(-1);
    const gap = gaps[at] ?? 0;
    const readsOn =
      level.cells.length < widest && level.cells.every(({ text }) => /^[\p{Ll}(]/u.test(text));
    const isWrapped = gap < WRAPPED * level.size && (gap < 0.85 * pitch || readsOn);
    const soonest = Math.min(...levels.slice(at).map(({ first }) => first));
    const isInside =
      gap < 0.7 * level.size || (!isByColumn && row?.some(({ last }) => soonest < last));
    if (row && (isWrapped || isInside)) row.push(level);
    else rows.push([level]);
  });
  return rows;
}
