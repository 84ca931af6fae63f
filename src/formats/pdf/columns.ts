import { TABLE_LABEL } from "../blocks";
import { isSameSize, leftOf, lineText, rightOf, stretchesOf, type Cell, type Line } from "./lines";

/** In ems. */
const NARROWEST_GUTTER = 0.9;
const FEWEST_CROSSINGS = 3;

/** A step from a line of prose to one beside it. */
interface Crossing {
  readonly from: Cell;
  readonly to: Cell;
  readonly line: Line;
  readonly isLevel: boolean;
}

/**
 * Most PDFs draw their text in reading order, which then tells more than its layout does. This
 * mends those that draw across their columns a line at a time, or the right one first.
 */
export function inReadingOrder(lines: readonly Line[]): Line[] {
  return leftFirst(guttersOf(lines).reduce(parted, [...lines]));
}

function guttersOf(lines: readonly Line[]): number[] {
  const hasTable = lines.some((line) => TABLE_LABEL.test(lineText(line)));
  const crossings = crossingsIn(lines);
  const lefts = new Set(crossings.map(({ to }) => Math.round(to.left)));
  return [...lefts]
    .filter((left) => {
      const here = crossings.filter(({ to }) => Math.abs(to.left - left) < 2);
      const running = here.filter(({ to }) => /^\p{Ll}/u.test(to.text));
      const ended = here.filter(({ from, isLevel }) => isLevel && from.text.endsWith("."));
      // The cells of a table start with capitals, and are seldom sentences.
      return (
        here.length >= FEWEST_CROSSINGS &&
        (running.length >= here.length / 4 || (!hasTable && ended.length >= here.length / 3))
      );
    })
    .map((left) => left - 3)
    .sort((a, b) => a - b);
}

function crossingsIn(lines: readonly Line[]): Crossing[] {
  const stretches = lines.flatMap((line) =>
    stretchesOf(line, NARROWEST_GUTTER).map((cell) => ({ cell, line })),
  );
  return stretches.flatMap(({ cell: to, line }, at) => {
    const last = stretches[at - 1];
    const drop = Math.abs(line.baseline - (last?.line.baseline ?? Infinity));
    return last &&
      drop < line.size &&
      last.cell.right < to.left &&
      isProse(last.cell) &&
      isProse(to)
      ? { from: last.cell, to, line, isLevel: drop < 1 }
      : [];
  });
}

function isProse({ text }: Cell): boolean {
  return (text.match(/\p{L}{2,}/gu)?.length ?? 0) >= 4;
}

/** Between lines that cross the gutter, all that is left of it comes before all that is right of it. */
function parted(lines: readonly Line[], gutter: number): Line[] {
  const bands: Line[][] = [[]];
  for (const line of lines) {
    if (line.cells.some(({ left, right }) => left < gutter && gutter < right))
      bands.push([line], []);
    else bands.at(-1)?.push(line);
  }
  return bands.flatMap((band) => {
    if (!crossingsIn(band).some(({ from, to }) => from.left < gutter && gutter < to.left))
      return band;
    const side = (isLeft: boolean): Line[] =>
      band
        .map((line) => ({
          ...line,
          cells: line.cells.filter(({ left }) => left < gutter === isLeft),
        }))
        .filter(({ cells }) => cells.length > 0);
    return [...side(true), ...side(false)];
  });
}

function leftFirst(lines: Line[]): Line[] {
  const turn = lines.findIndex((line, at) => {
    const last = lines[at - 1];
    return (
      last &&
      line.baseline < last.baseline &&
      rightOf(line) < leftOf(last) &&
      isSameSize(line, last)
    );
  });
  const [before, after] = [lines[turn - 1], lines[turn]];
  if (!before || !after) return lines;
  const start = lines.findLastIndex((line, at) => at < turn && leftOf(line) <= rightOf(after)) + 1;
  const beyond = lines.findIndex((line, at) => at > turn && rightOf(line) >= leftOf(before));
  const end = beyond < 0 ? lines.length : beyond;
  const [right, left] = [lines.slice(start, turn), lines.slice(turn, end)];
  const isLevel = Math.abs((right[0]?.baseline ?? 0) - after.baseline) < after.size;
  const areProse =
    [...left, ...right].filter(({ cells }) => cells.some(isProse)).length > (end - start) / 2;
  return isLevel && areProse
    ? [...lines.slice(0, start), ...left, ...right, ...lines.slice(end)]
    : lines;
}
