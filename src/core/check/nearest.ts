import type { Pair } from "./pair";
import type { Passage } from "./result";
import { stemsOf } from "./source-index";

const MOST_PASSAGES = 2;
/** How many more of the claim's stems a further sentence must hold. */
const LEAST_NEW = 2;

/** The most telling sentence of the evidence, and those that cover more of the claim. */
export function nearestPassages({ claim, evidence }: Pair): Passage[] {
  const uncovered = stemsOf(claim);
  return evidence
    .toSorted((a, b) => a.rank - b.rank)
    .filter(({ rank, words }) => {
      const added = [...stemsOf(words)].filter((stem) => uncovered.has(stem));
      if (rank > 0 && added.length < LEAST_NEW) return false;
      for (const stem of added) uncovered.delete(stem);
      return true;
    })
    .slice(0, MOST_PASSAGES)
    .map(({ sentence }) => sentence.passage);
}
