import type { Word } from "../text/words";
import { stemsOf, type Indexed, type SourceIndex } from "./source-index";

/** Characters of evidence: the least for a near copy of a source sentence, the most for a free paraphrase. */
export interface Budget {
  readonly least: number;
  readonly most: number;
}

export const FULL: Budget = { least: 480, most: 1150 };
export const BRIEF: Budget = { least: 120, most: 480 };

/** What is left of a stem's weight each time the evidence covers it. */
const COVERED = 0.35;
/** Bonuses, as shares of the claim's whole weight. The sentence before often names a pronoun's subject. */
const BONUS = { before: 0.09, after: 0.05, lead: 0.05 };

/** The source sentences that bear on a claim, most telling first. */
export function retrieve(
  claim: readonly Word[],
  index: SourceIndex,
  { least, most }: Budget,
): Indexed[] {
  const weights = index.weigh(claim);
  const total = sum(weights.values()) || 1;
  const uncovered = new Map(weights);
  const bonuses = new Map<Indexed, number>();
  const favour = (sentence: Indexed | undefined, share: number): void => {
    if (sentence) bonuses.set(sentence, Math.max(bonuses.get(sentence) ?? 0, share * total));
  };
  favour(index.sentences[0], BONUS.lead);

  const chosen: Indexed[] = [];
  const tried = new Set<Indexed>();
  let length = 0;
  let wanted = most;
  for (let misfits = 0; misfits < 3;) {
    const best = mostTelling(index.overlapWith(weights, bonuses), tried);
    if (!best) break;
    tried.add(best);
    const stems = [...stemsOf(index.wordsOf(best))];
    const isNew = stems.some((stem) => uncovered.has(stem));
    if (length >= wanted && !isNew) break;
    if (length && length + best.passage.text.length > most) {
      misfits++;
      continue;
    }
    chosen.push(best);
    length += best.passage.text.length;
    for (const stem of stems) {
      const weight = weights.get(stem);
      if (weight) weights.set(stem, weight * COVERED);
      uncovered.delete(stem);
    }
    if (chosen.length === 1) wanted = least + (most - least) * (sum(uncovered.values()) / total);
    favour(index.sentences[best.position - 1], BONUS.before / chosen.length);
    favour(index.sentences[best.position + 1], BONUS.after / chosen.length);
  }
  return chosen;
}

function mostTelling(
  gains: ReadonlyMap<Indexed, number>,
  tried: ReadonlySet<Indexed>,
): Indexed | undefined {
  let best: Indexed | undefined;
  let bestGain = 0;
  for (const [sentence, gain] of gains) {
    const forItsLength = gain / (1 + sentence.passage.text.length / 1500);
    if (forItsLength > bestGain && !tried.has(sentence))
      [best, bestGain] = [sentence, forItsLength];
  }
  return best;
}

function sum(values: Iterable<number>): number {
  return [...values].reduce((a, b) => a + b, 0);
}
