import type { Span } from "../text/span";
import { splitWords, type Word } from "../text/words";
import { FULL, retrieve } from "./retrieve";
import type { Indexed, SourceIndex } from "./source-index";

export interface MatchedWord extends Word {
  /** Its side and how it matches the other side, as one number from 1 to 24. */
  readonly feature: number;
}

/** What the reader reads in one pass: a sentence of the summary beside its evidence. */
export interface Pair {
  readonly sentence: Span;
  readonly claim: readonly MatchedWord[];
  /** In source order. */
  readonly evidence: readonly {
    readonly sentence: Indexed;
    /** 0 for the most telling sentence. */
    readonly rank: number;
    readonly words: readonly MatchedWord[];
  }[];
}

const MATCH = { absent: 0, elsewhere: 1, stem: 2, word: 3, oneNeighbour: 4, bothNeighbours: 5 };
const MATCHES = Object.keys(MATCH).length;
/** Evidence words are in the most telling sentence or not; claim words have their stem in it or not. */
const PLACE = { evidence: 0, bestEvidence: 1, claim: 2, claimInBest: 3 };

/** Sets a sentence beside its evidence, and marks how each word matches the other side. */
export function pairWithEvidence(
  sentence: Span,
  index: SourceIndex,
  claim: readonly Word[] = splitWords(sentence),
  found: readonly Indexed[] = retrieve(claim, index, FULL),
): Pair {
  const retrieved = found.map((indexed, rank) => ({
    sentence: indexed,
    rank,
    words: index.wordsOf(indexed),
  }));
  const inBest = new Set(retrieved[0]?.words.map((word) => word.stem));
  const evidence = retrieved.toSorted((a, b) => a.sentence.position - b.sentence.position);
  const inClaim = matcher(claim);
  const inEvidence = matcher(evidence.flatMap(({ words }) => words));
  return {
    sentence,
    claim: claim.map((word, at) => {
      const elsewhere = index.holding(word.stem).length ? MATCH.elsewhere : MATCH.absent;
      const place = inBest.has(word.stem) ? PLACE.claimInBest : PLACE.claim;
      return featured(word, place, inEvidence(word, claim[at - 1], claim[at + 1]) || elsewhere);
    }),
    evidence: evidence.map(({ words, ...rest }) => {
      const place = rest.rank === 0 ? PLACE.bestEvidence : PLACE.evidence;
      return {
        ...rest,
        words: words.map((word, at) =>
          featured(word, place, inClaim(word, words[at - 1], words[at + 1])),
        ),
      };
    }),
  };
}

/** Feature 0 is left for the model's own marks. */
function featured(word: Word, place: number, match: number): MatchedWord {
  return { ...word, feature: 1 + place * MATCHES + match };
}

function matcher(other: readonly Word[]): (word: Word, before?: Word, after?: Word) => number {
  const keys = new Set(other.map((word) => word.key));
  const stems = new Set(other.map((word) => word.stem));
  const pairs = new Set(other.map((word, at) => `${word.stem} ${other[at + 1]?.stem ?? ""}`));
  const follows = (a?: Word, b?: Word): number =>
    Number(!!a && !!b && pairs.has(`${a.stem} ${b.stem}`));
  return (word, before, after) => {
    if (keys.has(word.key)) return MATCH.word + follows(before, word) + follows(word, after);
    return stems.has(word.stem) ? MATCH.stem : MATCH.absent;
  };
}
