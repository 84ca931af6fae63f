import { TABLE_LABEL } from "../blocks";
import { isFigure, type Table } from "../rows";
import { gridOf } from "./grid";
import { leftOf, lineText, rightOf, stretchesOf, type Line } from "./lines";
import type { Joiner } from "./unwrap";

/** In ems. Justified words are seldom further apart. */
const COLUMN_GAP = 1.2;
/** In ems. */
const FURTHEST_ROW = 4;
/** A run of lines that is no table may end in one. Only so many of its last lines are tried again. */
const MOST_RETRIED = 200;
const MARKER = /^(?:[^\p{L}\p{N}]|[[(]?(?:\d{1,3}|[a-z]|[ivx]+)[.)\]]|\d+(?:\.\d+)+\.?)$/u;

/** A sheet's lines, with those that make a table replaced by it. */
export function withTables(lines: readonly Line[], join: Joiner): (Line | Table)[] {
  const items: (Line | Table)[] = [];
  let done = 0;
  for (let seed = 0; seed < lines.length; seed++) {
    if (!isRow(lines[seed])) continue;
    const [start, end] = extentOf(lines, seed, done);
    const rows = gridOf(lines.slice(start, end), join);
    const isLabelled = [lines[start - 1], lines[start - 2], lines[end]].some(isLabel);
    if (!isTable(rows, isLabelled)) {
      seed = Math.max(seed, end - MOST_RETRIED);
      continue;
    }
    items.push(...lines.slice(done, start), { rows });
    done = end;
    seed = end - 1;
  }
  return [...items, ...lines.slice(done)];
}

function isRow(line: Line | undefined): boolean {
  if (!line || isLabel(line)) return false;
  const [first, ...rest] = stretchesOf(line, COLUMN_GAP);
  return rest.length > (MARKER.test(first?.text ?? "") ? 1 : 0);
}

function isLabel(line: Line | undefined): boolean {
  return !!line && TABLE_LABEL.test(lineText(line));
}

/** The rows around a seed, with the lines of wrapped cells between and beside them. */
function extentOf(lines: readonly Line[], seed: number, floor: number): [number, number] {
  const first = lines[seed];
  if (!first) return [seed, seed];
  const { size } = first;
  const box = {
    left: leftOf(first),
    right: rightOf(first),
    top: first.baseline,
    foot: first.baseline,
  };
  const isNarrow = (line: Line): boolean =>
    rightOf(line) - leftOf(line) < 0.75 * (box.right - box.left);
  const isAlike = (line: Line): boolean =>
    !isLabel(line) && Math.abs(line.size - size) < 0.25 * size;
  const isNear = (line: Line, ems: number): boolean =>
    isAlike(line) && line.baseline > box.top - 1.5 * size && line.baseline < box.foot + ems * size;

  let end = seed + 1;
  let row = first;
  for (const [step, line] of lines.slice(end).entries()) {
    const isTight = line.cells.length === row.cells.length && line.cells.length > 2;
    const isFull = isRow(line) || isTight;
    if (!isNear(line, FURTHEST_ROW) || (!isFull && !isNarrow(line))) break;
    const wraps = end === seed + step + 1 && isNear(line, 1.4) && line.size > 0.95 * row.size;
    if (isFull || wraps) end = seed + step + 2;
    if (isFull) {
      row = line;
      [box.left, box.right] = [
        Math.min(box.left, leftOf(line)),
        Math.max(box.right, rightOf(line)),
      ];
    }
    box.foot = Math.max(box.foot, line.baseline);
  }

  let start = seed;
  for (const line of lines.slice(floor, seed).reverse()) {
    // Above the first row, only the heads of later columns belong to the table.
    const isHead = leftOf(line) > box.left + 2 * size && line.baseline > box.top - 2.5 * size;
    const isBeside = line.baseline > box.top - 0.9 * size || rightOf(line) < box.left;
    const fits = isHead ? isAlike(line) && line.baseline < box.foot : isBeside && isNear(line, 0);
    if (!fits || !isNarrow(line)) break;
    box.top = Math.min(box.top, line.baseline);
    start--;
  }
  return [start, end];
}

function isTable(rows: Table["rows"], isLabelled: boolean): boolean {
  const full = rows.filter((cells) => new Set(cells.filter(Boolean)).size > 1);
  const hasFigures = full.some((cells) => cells.slice(1).some(isFigure));
  const runsOn = full.filter((cells) => /^\p{Ll}/u.test(cells[0] ?? "")).length > full.length / 2;
  return isLabelled || hasFigures ? full.length >= 2 : full.length >= 3 && !runsOn;
}
