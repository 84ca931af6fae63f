import { byPosition, matches, overlaps, type Span } from "../../text/span";
import { splitWords, type Word } from "../../text/words";
import { statisticsIn, valueOf, type Statistic } from "./statistics";

interface ModelWord extends Word {
  readonly feature: number;
}

const FEATURE = { plain: 1, statistic: 2, larger: 3, smaller: 4 };

/** Spreads, tags and abbreviations being defined: they add length, and say nothing about a relation. */
const SKIPPED =
  /(?:±|\+\s?\/\s?[-−])\s?\d+(?:[.·]\d+)?|[[(](?:SD|SEM?|IQR)[\s,:=][^()[\]]{1,20}[\])]|(?<=\p{L} )\((?=[^\s()]*\p{Lu}[^\s()]*\p{Lu})[\p{L}\d-]{2,10}\)|(?<=\d)·\d+|<\/?(?:[ib]|em|su[bp])>/gu;

/** The most words between two numbers that are compared with each other. */
const REACH = 16;
/** Parts of names, labels, denominators and points in time are not compared. */
const NO_AMOUNT_BEFORE =
  /(?:\p{L}-?|\/|\d[-–]|\b(?:groups?|days?|weeks?|months?|at|after|type|grade|n ?=) ?)$/iu;
const NO_AMOUNT = /^\d+-\p{L}/u;

/**
 * A sentence as the model reads it. A small model cannot do arithmetic, so each statistic is put
 * into words ("lower significant"), and of two like numbers each is marked as larger or smaller.
 */
export function modelWords(sentence: Span): ModelWord[] {
  const statistics = statisticsIn(sentence);
  const replaced = [...statistics, ...matches(sentence, SKIPPED)];
  const kept = splitWords(sentence).filter((word) => !replaced.some((r) => overlaps(r, word)));
  return [...withSizes(kept, sentence), ...statistics.flatMap(inWords)]
    .sort(byPosition)
    .filter(
      (word, index, all) => !repeatsStatistic(word, all.slice(Math.max(0, index - 3), index)),
    );
}

function inWords({ start, end, direction, significant }: Statistic): ModelWord[] {
  const texts = [
    ...(direction ? [direction === "increase" ? "higher" : "lower"] : []),
    ...(significant === undefined ? [] : [significant ? "significant" : "insignificant"]),
  ];
  const shared = { start, end, spaced: true, feature: FEATURE.statistic };
  return texts.map((text) => ({ ...shared, text, key: text, stem: text }));
}

function repeatsStatistic(word: ModelWord, before: readonly ModelWord[]): boolean {
  const isSame = (other: ModelWord): boolean =>
    other.feature === FEATURE.statistic && other.text === word.text;
  return word.feature === FEATURE.statistic && before.some(isSame);
}

function withSizes(words: readonly Word[], sentence: Span): ModelWord[] {
  const amounts = amountsOf(words, sentence);
  const features = new Map<number, number>();
  for (const first of amounts) {
    const second = amounts.find(
      ({ index, form }) => index > first.index && form === first.form && !features.has(index),
    );
    if (features.has(first.index) || !second || second.index - first.index > REACH) continue;
    const isLarger = first.value > second.value;
    const [one, other] = isLarger
      ? [FEATURE.larger, FEATURE.smaller]
      : [FEATURE.smaller, FEATURE.larger];
    const isEqual = first.value === second.value;
    features
      .set(first.index, isEqual ? FEATURE.plain : one)
      .set(second.index, isEqual ? FEATURE.plain : other);
  }
  return words.map((word, index) => ({
    ...word,
    text: word.text.replace(/^(\d+)\.\d+$/, "$1"),
    feature: features.get(index) ?? FEATURE.plain,
  }));
}

/** Amounts are alike when both or neither are percentages, and they stand equally deep in brackets. */
function amountsOf(
  words: readonly Word[],
  sentence: Span,
): { index: number; value: number; form: string }[] {
  let depth = 0;
  return words.flatMap((word, index) => {
    depth += Number(/[([]/.test(word.text)) - Number(/[)\]]/.test(word.text));
    const at = word.start - sentence.start;
    const [before, rest] = [sentence.text.slice(Math.max(0, at - 10), at), sentence.text.slice(at)];
    const printed = /^\d[\d,]*(?:[.·]\d+)?(?<!,)/.exec(rest)?.[0];
    if (!printed || NO_AMOUNT_BEFORE.test(before) || NO_AMOUNT.test(rest)) return [];
    const sign = /[\s(=:][-−–]$/.test(before) ? -1 : 1;
    const form = `${depth} ${String(/^\s?%/.test(rest.slice(printed.length)))}`;
    return [{ index, value: sign * valueOf(printed), form }];
  });
}
