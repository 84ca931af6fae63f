import { overlaps, type Range, type Span } from "../text/span";
import { findValues } from "../text/values/find-values";
import type { Value } from "../text/values/value";
import { isContent, splitWords } from "../text/words";
import { absentValues } from "./absent-values";
import { pairWithEvidence, type Pair } from "./pair";
import type { Reader, Reading, Thresholds } from "./reader";
import { respell } from "./respell";
import { BRIEF, FULL, retrieve } from "./retrieve";
import { stemsOf, type SourceIndex } from "./source-index";

/** What every step of one check needs. */
export interface Context {
  readonly index: SourceIndex;
  readonly reader: Reader;
  readonly signal?: AbortSignal | undefined;
}

/** The reader's view of a sentence, after code has overruled it where code is sure. */
export interface Judgement {
  readonly pair: Pair;
  readonly reading: Reading;
  readonly values: readonly Value[];
  /** Those that the sources surely lack. */
  readonly absent: readonly Value[];
  /** For each word of the claim. */
  readonly doubts: readonly number[];
  /** From 0 to 1: how unsupported the sentence is. */
  readonly score: number;
}

/** How much of the reader's trust is left in a value that the sources lack. */
const TRUST_IN_ABSENT = 0.18;

/** A first look at brief evidence is worth its time only if that holds this share of the claim's stems. */
const BRIEF_COVERAGE = 0.6;

/**
 * Reads one sentence against its evidence. Most sentences are settled by their nearest evidence,
 * which is quick to read; any doubt there leads to a full reading.
 */
export async function judge(sentence: Span, context: Context): Promise<Judgement> {
  const { index, reader } = context;
  const words = splitWords(sentence);
  const values = findValues(sentence, words);
  const claim = respell(sentence, words, values, index);
  const brief = pairWithEvidence(sentence, index, claim, retrieve(claim, index, BRIEF));
  if (coverage(brief) >= BRIEF_COVERAGE) {
    const glance = await judgePair(brief, values, context);
    if (glance.score < reader.thresholds.settle) return glance;
  }
  return judgePair(pairWithEvidence(sentence, index, claim), values, context);
}

/** Reads a sentence again, with evidence sought as if it lacked the words in `range`. */
export function judgeWithout(
  range: Range,
  { pair, values }: Judgement,
  context: Context,
): Promise<Judgement> {
  const { sentence, claim } = pair;
  const found = retrieve(
    claim.filter((word) => !overlaps(range, word)),
    context.index,
    FULL,
  );
  return judgePair(pairWithEvidence(sentence, context.index, claim, found), values, context);
}

async function judgePair(
  pair: Pair,
  values: readonly Value[],
  { index, reader, signal }: Context,
): Promise<Judgement> {
  const reading = await reader.read(pair, signal);
  const absent = absentValues(values, pair, index);
  const overruled = (doubt: number): number => 1 - (1 - doubt) * TRUST_IN_ABSENT;
  const doubts = pair.claim.map((word, at) => {
    const doubt = reading.doubts[at] ?? 0;
    return absent.some((value) => overlaps(value, word)) ? overruled(doubt) : doubt;
  });
  const own = (reading.contradicted + reading.silent + Math.max(...reading.doubts)) / 2;
  const raised = own * noveltyOf(pair, index, reader.thresholds);
  const score = raised / (raised + Math.max(0, 1 - own));
  return { pair, reading, values, absent, doubts, score: absent.length ? overruled(score) : score };
}

/** The reader is too trusting of a sentence that shares no word with the sources, so its words weigh more. */
function noveltyOf({ claim }: Pair, index: SourceIndex, { novelty }: Thresholds): number {
  const words = claim.filter(isContent);
  const count = words.filter((word) => !index.holding(word.stem).length).length;
  return (count === words.length ? novelty.whole : novelty.part) ** count;
}

function coverage({ claim, evidence }: Pair): number {
  const held = stemsOf(evidence.flatMap(({ words }) => words));
  const stems = [...stemsOf(claim)];
  return stems.filter((stem) => held.has(stem)).length / stems.length;
}
