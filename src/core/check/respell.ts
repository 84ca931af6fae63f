import { variantsIn } from "../text/names";
import { contains, cover, overlaps, whole, type Range, type Span } from "../text/span";
import { amountAs, fits } from "../text/values/compare";
import type { Value } from "../text/values/value";
import { isContent, splitWords, type Word } from "../text/words";
import type { SourceIndex, Stated } from "./source-index";

/**
 * A claim's words, with each value and name that the source has in another form put in that form:
 * "about 1,200" reads as "1,187". Code settles that the two are equal, and the reader then judges
 * only their role. The words keep their places in the summary.
 */
export function respell(
  sentence: Span,
  words: readonly Word[],
  values: readonly Value[],
  index: SourceIndex,
): readonly Word[] {
  const overlap = values.length ? index.overlapWith(index.weigh(words)) : undefined;
  const closeness = ({ sentence: home }: Stated): number => overlap?.get(home) ?? 0;
  const settled: Range[] = [];
  let claim = words;
  for (const value of values) {
    const [stated] = index.values
      .filter((other) => fits(value, other.value))
      .sort((a, b) => closeness(b) - closeness(a));
    if (!stated || settled.some((range) => overlaps(range, value))) continue;
    settled.push(value);
    claim = withStatedSpelling(claim, value, stated, index);
  }
  const isAbsent = (word: Word): boolean =>
    /^\p{Lu}/u.test(word.text) && !index.holding(word.stem).length;
  if (!claim.some(isAbsent)) return claim;
  for (const { name, variant } of variantsIn(sentence, index.names)) {
    const known =
      splitWords(whole(variant)).find((word) => word.text.length > 1) ??
      splitWords(whole(variant))[0];
    if (!known || variant === name.text || settled.some((range) => overlaps(range, name))) continue;
    settled.push(name);
    // A name keeps its spelling, as "French" cannot become "France", and only counts as a match.
    claim = claim.map((word) =>
      contains(name, word) && isAbsent(word) ? { ...word, key: known.key, stem: known.stem } : word,
    );
  }
  return claim;
}

function withStatedSpelling(
  claim: readonly Word[],
  value: Value,
  stated: Stated,
  index: SourceIndex,
): readonly Word[] {
  const [range, spelling] = differingParts(value, stated.value);
  const sourceWords = index.wordsOf(stated.sentence);
  const inside = claim.filter((word) => contains(range, word));
  const [first] = inside;
  const isSame = inside
    .filter(isContent)
    .every(({ key }) => sourceWords.some((word) => word.key === key));
  if (!first || isSame) return claim;
  const spelled = sourceWords
    .filter((word) => contains(spelling, word))
    .map((word, at) => ({
      ...word,
      start: range.start,
      end: range.end,
      spaced: at ? word.spaced : first.spaced,
    }));
  return claim.toSpliced(claim.indexOf(first), inside.length, ...spelled);
}

/** What to replace in the claim, and by what in the source. A bound goes along where only it makes the two agree. */
function differingParts(claimed: Value, stated: Value): [Range, Range] {
  if (claimed.kind !== "quantity" || stated.kind !== "quantity") return [claimed, stated];
  if (claimed.bound && amountAs(claimed, stated) !== claimed.amount) {
    return [cover([claimed.bound, claimed]), cover([stated.bound ?? stated, stated])];
  }
  const isConverted = claimed.unit && stated.unit && claimed.unit.size !== stated.unit.size;
  const isShare = claimed.unit?.dimension === "percent";
  return isConverted || isShare ? [claimed, stated] : [claimed.numeral, stated.numeral];
}
