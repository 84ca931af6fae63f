import type { Range } from "./span";

/** A stretch of words, and the number of words to add, drop or change to make it another. */
export interface Alignment extends Range {
  readonly distance: number;
}

/** The stretch of `words` that is nearest to `wanted` (Sellers' algorithm). Of equally near ones, the closest in length. */
export function align(wanted: readonly string[], words: readonly string[]): Alignment {
  let row = Array.from({ length: words.length + 1 }, (_, at) => ({ start: at, distance: 0 }));
  for (const word of wanted) {
    const above = row;
    row = [];
    above.forEach((cell, at) => {
      const [diagonal, left] = [above[at - 1], row[at - 1]];
      let best = { start: cell.start, distance: cell.distance + 1 };
      if (left && left.distance + 1 < best.distance)
        best = { start: left.start, distance: left.distance + 1 };
      const replaced = (diagonal?.distance ?? Infinity) + Number(words[at - 1] !== word);
      if (diagonal && replaced <= best.distance)
        best = { start: diagonal.start, distance: replaced };
      row.push(best);
    });
  }
  const misfit = ({ start, end }: Range): number => Math.abs(end - start - wanted.length);
  return row
    .map((cell, end) => ({ ...cell, end }))
    .reduce((a, b) => ((b.distance - a.distance || misfit(b) - misfit(a)) < 0 ? b : a));
}
