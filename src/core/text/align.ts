import type { Range } from "./span";

/** A stretch of words, set against other words. */
export interface Alignment extends Range {
  /** How many words must be added, dropped or changed. */
  readonly distance: number;
  readonly matched: number;
}

/** The stretch of `words` that is nearest to `wanted`, by Sellers' algorithm. */
export function align(wanted: readonly string[], words: readonly string[]): Alignment {
  const misfit = ({ start, end }: Range): number => Math.abs(end - start - wanted.length);
  const better = (a: Alignment, b: Alignment): Alignment =>
    (b.distance - a.distance || a.matched - b.matched || misfit(b) - misfit(a)) < 0 ? b : a;
  let row = Array.from({ length: words.length + 1 }, (_, at): Alignment => ({
    start: at,
    end: at,
    distance: 0,
    matched: 0,
  }));
  for (const word of wanted) {
    const above = row;
    row = [];
    above.forEach((cell, end) => {
      const [diagonal, left] = [above[end - 1], row[end - 1]];
      const steps = [stepped(cell, end, false)];
      if (diagonal && left)
        steps.push(stepped(diagonal, end, words[end - 1] === word), stepped(left, end, false));
      row.push(steps.reduce(better));
    });
  }
  return row.reduce(better);
}

function stepped(
  { start, distance, matched }: Alignment,
  end: number,
  isMatch: boolean,
): Alignment {
  return { start, end, distance: distance + Number(!isMatch), matched: matched + Number(isMatch) };
}
