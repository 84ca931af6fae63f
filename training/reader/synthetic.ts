import { isName, type Entity } from "../../src/core/check/entities";
import { pairWithEvidence, type Pair } from "../../src/core/check/pair";
import { SourceIndex, stemsOf } from "../../src/core/check/source-index";
import { splitSentences } from "../../src/core/text/sentences";
import {
  contains,
  edited,
  overlaps,
  whole,
  within,
  type Range,
  type Span,
} from "../../src/core/text/span";
import { isContent, splitWords } from "../../src/core/text/words";
import type { Random } from "../random";
import { corrupt, isInEvidence, type Corruption } from "./corruptions";
import { entitiesIn, type Labelled } from "./example";
import type { Row } from "./row";

/** The share of a sentence's stems that its evidence must hold for it to count as supported. */
const LEAST_OVERLAP: Readonly<Record<string, number>> = {
  "train/llm_leaderboard": 0.4,
  "train/llm_trials": 0.45,
  "train/llm_news": 0.55,
};
const LEAST_OVERLAP_OF_REFERENCES = 0.65;

/** Examples from a summary that is mostly faithful: its well-supported sentences, and wrong copies of them. */
export function syntheticGroups(row: Row, other: Row, random: Random): Labelled[][] {
  const index = new SourceIndex([{ name: row.id, text: row.source }]);
  const sourceEntities = entitiesIn(row, "source");
  const sourceWords = splitWords(whole(row.source));
  const foreign = { entities: entitiesIn(other, "source"), summary: other.summary };
  const summary = row.summary.replace(/[*#•]|^\s*(?:-|\d+\.)(?= )/gm, (mark) =>
    " ".repeat(mark.length),
  );
  const supported = random
    .shuffled(splitSentences(summary).filter(({ text }) => text.length > 20 && !text.endsWith(":")))
    .map((sentence): Labelled => ({
      pair: pairWithEvidence(sentence, index),
      verdict: "supported",
      faults: [],
      restIsSound: true,
      claimEntities: entitiesIn(row, "summary").filter((entity) => contains(sentence, entity)),
      sourceEntities,
    }))
    .filter((right) =>
      looksSupported(right, LEAST_OVERLAP[row.set] ?? LEAST_OVERLAP_OF_REFERENCES),
    );

  const spoil = (right: Labelled): Labelled[] => {
    const entities = right.claimEntities ?? [];
    const material = { pair: right.pair, entities, sourceEntities, sourceWords, foreign, random };
    const silenced = random.chance(0.22) ? withoutSupport(right, row, index, random) : undefined;
    if (silenced) return [silenced];
    const corruption = corrupt(material);
    return corruption ? [corrupted(right, corruption, index)] : [];
  };
  const [first, second] = supported;
  const groups = first ? [[first, ...spoil(first)]] : [];
  if (second && row.set in LEAST_OVERLAP)
    groups.push(random.chance(0.7) ? [second] : spoil(second));
  return groups.filter((group) => group.length);
}

function looksSupported({ pair, claimEntities = [] }: Labelled, leastOverlap: number): boolean {
  const content = pair.claim.filter(isContent);
  const missing = content.filter((word) => !isInEvidence(word, pair));
  const mustMatch = (word: Span): boolean =>
    /\d/.test(word.text) ||
    claimEntities.some((e) => isName(e.type) && e.type !== "NORP" && overlaps(e, word));
  return missing.length <= (1 - leastOverlap) * content.length && !missing.some(mustMatch);
}

function corrupted(right: Labelled, corruption: Corruption, index: SourceIndex): Labelled {
  const { start, end, text, verdict } = corruption;
  const move = (offset: number): number =>
    offset >= end && offset > start ? offset + text.length - (end - start) : offset;
  const sentence = edited(right.pair.sentence, [corruption]);
  // An insertion may hold names that nothing has tagged.
  const claimEntities =
    start === end
      ? undefined
      : right.claimEntities?.map((e): Entity => ({
          ...within(sentence, { start: move(e.start), end: move(e.end) }),
          type: e.type,
        }));
  return {
    ...right,
    pair: pairWithEvidence(sentence, index),
    verdict,
    faults: [
      { start, end: start + text.length, right: within(right.pair.sentence, corruption).text },
    ],
    claimEntities,
  };
}

/** The same sentence, against a source that has lost one of its entities or its most telling sentences. */
function withoutSupport(
  right: Labelled,
  row: Row,
  index: SourceIndex,
  random: Random,
): Labelled | undefined {
  const entity = random.chance(0.55) ? random.pick(right.claimEntities ?? []) : undefined;
  const dropped = entity
    ? [...stemsOf(splitWords(entity))].flatMap((stem) => index.holding(stem))
    : right.pair.evidence.filter(({ rank }) => rank < 2).map(({ sentence }) => sentence);
  const blanks = [...new Set(dropped)].map(({ passage }) => ({
    ...passage,
    text: " ".repeat(passage.text.length),
  }));
  if (!blanks.length || blanks.length > index.sentences.length / 2) return undefined;
  const rest = new SourceIndex([{ name: row.id, text: edited(whole(row.source), blanks).text }]);
  const pair = pairWithEvidence(right.pair.sentence, rest);
  const lost = lostWords(right.pair, rest);
  if (!entity && lost.length < Math.max(3, 0.35 * stemsOf(pair.claim).size)) return undefined;
  const faults = [...(entity ? [entity] : []), ...lost].map(({ start, end }) => ({
    start,
    end,
    right: "",
  }));
  return { ...right, pair, verdict: "silent", faults, restIsSound: false };
}

function lostWords(before: Pair, rest: SourceIndex): Range[] {
  return before.claim.filter(
    (w) => isContent(w) && isInEvidence(w, before) && !rest.holding(w.stem).length,
  );
}
