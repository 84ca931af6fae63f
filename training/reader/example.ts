import { tagOf, trimmed, type Entity } from "../../src/core/check/entities";
import type { Pair } from "../../src/core/check/pair";
import { overlaps, whole, within, type Range } from "../../src/core/text/span";
import { isContent, splitWords, type Word } from "../../src/core/text/words";
import type { Tokenizer } from "../../src/models/tokenizer";
import { toTokens } from "../../src/models/tokens";
import type { Row } from "./row";

/** "unsupported" is contradicted or silent, without saying which. */
const VERDICTS = ["supported", "contradicted", "silent", "unsupported"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Fault extends Range {
  /** The words that belong here: empty if the source has none, absent if unknown. */
  readonly right?: string;
}

export interface Labelled {
  readonly pair: Pair;
  readonly verdict: Verdict;
  readonly faults: readonly Fault[];
  /** Whether all words outside the faults are known to be supported. */
  readonly restIsSound: boolean;
  readonly claimEntities?: readonly Entity[];
  readonly sourceEntities: readonly Entity[];
}

/** What `fit.py` reads. A label of -1 is left out of the loss. */
export interface Example {
  readonly ids: readonly number[];
  readonly features: readonly number[];
  readonly verdict: number;
  readonly doubts: readonly number[];
  readonly tags: readonly number[];
  /** A token's position, and the positions that it may point to. Position 0 is "nothing here". */
  readonly pointers: readonly (readonly [number, readonly number[]])[];
}

export function toExample(labelled: Labelled, tokenize: Tokenizer): Example {
  const { pair, faults, claimEntities, sourceEntities } = labelled;
  const evidence = pair.evidence.flatMap(({ words }) => words);
  const { ids, features, positions } = toTokens([evidence, pair.claim], tokenize);
  const [evidenceAt = [], claimAt = []] = positions;
  const doubts = ids.map(() => -1);
  const tags = ids.map(() => -1);
  const pointers: [number, number[]][] = [];
  // spaCy misses most names in text without capitals.
  const isCased = evidence.some((word) => /^\p{Lu}/u.test(word.text));
  evidence.forEach((word, index) => {
    if (isCased) tags[evidenceAt[index] ?? 0] = tagOf(word, sourceEntities);
  });
  pair.claim.forEach((word, index) => {
    const at = claimAt[index] ?? 0;
    const fault = faults.find((range) => overlaps(range, word));
    if (claimEntities) tags[at] = tagOf(word, claimEntities);
    if (fault || labelled.restIsSound) doubts[at] = Number(!!fault);
    if (fault?.right === undefined) return;
    const targets = fault.right
      ? occurrences(fault.right, evidence).map((i) => evidenceAt[i] ?? 0)
      : [0];
    if (targets.length) pointers.push([at, targets]);
  });
  return { ids, features, verdict: VERDICTS.indexOf(labelled.verdict), doubts, tags, pointers };
}

/** The tagged entities of one of a row's texts. */
export function entitiesIn(row: Row, field: "source" | "summary" | "corrected"): Entity[] {
  const text = whole(row[field] ?? "");
  return (row.tags?.[field] ?? []).flatMap((tag) =>
    trimmed({ ...within(text, tag), type: tag.type }),
  );
}

/** Where a short phrase stands among `words`: whole if possible, else its content words one by one. */
function occurrences(phrase: string, words: readonly Word[]): number[] {
  const wanted = splitWords(whole(phrase));
  const content = wanted.filter(isContent);
  if (content.length > 5) return [];
  const exact = words.flatMap((_, at) =>
    wanted.every((word, i) => words[at + i]?.stem === word.stem)
      ? wanted.map((_, i) => at + i)
      : [],
  );
  const loose = words.flatMap((word, at) =>
    content.some(({ stem }) => stem === word.stem) ? [at] : [],
  );
  return exact.length && content.length ? exact : loose;
}
