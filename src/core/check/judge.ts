import { overlaps, type Span } from "../text/span";
import { findValues } from "../text/values/find-values";
import type { Value } from "../text/values/value";
import { splitWords, type Word } from "../text/words";
import { absentValues } from "./absent-values";
import { pairWithEvidence, type Pair } from "./pair";
import type { Reader, Reading } from "./reader";
import { respell } from "./respell";
import type { SourceIndex } from "./source-index";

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
  /** For each word of the claim. */
  readonly doubts: readonly number[];
  /** From 0 to 1: how unsupported the sentence is. */
  readonly score: number;
}

/** How much of the reader's trust is left in a value that the sources lack. */
const TRUST_IN_ABSENT = 0.12;

/** Reads one sentence against its evidence. `searchesFor` narrows the words by which evidence is sought. */
export async function judge(
  sentence: Span,
  { index, reader, signal }: Context,
  searchesFor: (word: Word) => boolean = () => true,
): Promise<Judgement> {
  const words = splitWords(sentence);
  const values = findValues(sentence, words);
  const claim = respell(sentence, words, values, index);
  const pair = pairWithEvidence(sentence, index, claim, claim.filter(searchesFor));
  const reading = await reader.read(pair, signal);
  const absent = absentValues(values, pair, index);
  const overruled = (doubt: number): number => 1 - (1 - doubt) * TRUST_IN_ABSENT;
  const doubts = claim.map((word, at) => {
    const doubt = reading.doubts[at] ?? 0;
    return absent.some((value) => overlaps(value, word)) ? overruled(doubt) : doubt;
  });
  const score = (reading.contradicted + reading.silent + Math.max(...reading.doubts)) / 2;
  return { pair, reading, values, doubts, score: absent.length ? overruled(score) : score };
}
