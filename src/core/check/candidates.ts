import { overlaps, within, type Span } from "../text/span";
import { isContent, splitWords } from "../text/words";
import { entitiesOf, isName, type EntityType } from "./entities";
import { fitName, fitValue, fitWord } from "./fit";
import type { Judgement } from "./judge";
import type { Passage } from "./result";
import type { SourceIndex } from "./source-index";
import type { Target } from "./suspects";

/** Something from the source that might stand in a target's place. */
export interface Candidate {
  /** The change to the sentence. */
  readonly edit: Span;
  readonly original: Span;
  readonly evidence: Passage;
  /** The reader's chance that this belongs there. */
  readonly pointed: number;
}

/** Taggers confuse the types within a family: a team and its town, a people and its language. */
const FAMILIES: readonly (readonly EntityType[])[] = [
  ["GPE", "LOC", "FAC", "ORG"],
  ["ORG", "PRODUCT", "WORK_OF_ART", "EVENT", "LAW"],
  ["NORP", "LANGUAGE"],
];
/** A name of another family is still a candidate if the reader points at it, as either tag may be wrong. */
const OTHER_FAMILY = 0.5;

/** The contrast candidates for a target among a sentence's evidence, most pointed at first. */
export function findCandidates(
  target: Target,
  judgement: Judgement,
  index: SourceIndex,
): Candidate[] {
  const { pair, reading } = judgement;
  const pointers = pointersOf(target, judgement);
  const byEdit = new Map<string, Candidate>();
  let offset = 0;
  for (const { sentence, words } of pair.evidence) {
    const { passage } = sentence;
    const first = offset;
    offset += words.length;
    const add = (original: Span, edit: Span | undefined, weight = 1): void => {
      if (!edit || isSame(edit, within(pair.sentence, edit))) return;
      const pointed =
        weight *
        words.reduce(
          (sum, word, at) => sum + (overlaps(original, word) ? (pointers[first + at] ?? 0) : 0),
          0,
        );
      const key = edit.text.toLowerCase();
      const twin = byEdit.get(key);
      // Two readings of one spelling are one mention; two mentions add up.
      if (twin?.evidence === passage && overlaps(twin.original, original)) return;
      const best = twin && twin.pointed > pointed ? twin : { edit, original, evidence: passage };
      byEdit.set(key, { ...best, pointed: pointed + (twin?.pointed ?? 0) });
    };

    if (target.values.length) {
      for (const { value } of index.values.filter((stated) => stated.sentence === sentence)) {
        for (const claimed of target.values) add(value, fitValue(claimed, value, pair.sentence));
      }
    } else if (target.type) {
      const type = target.type;
      for (const entity of entitiesOf(passage, words, reading.evidenceTags.slice(first, offset))) {
        if (isName(entity.type) !== isName(type) || (!isName(type) && entity.type !== type))
          continue;
        add(
          entity,
          fitName(target, entity, pair.sentence, passage),
          isKin(type, entity.type) ? 1 : OTHER_FAMILY,
        );
      }
    } else {
      for (const word of words.filter(isContent))
        add(word, fitWord(target, word, pair.sentence, passage));
    }
  }
  return [...byEdit.values()].sort((a, b) => b.pointed - a.pointed);
}

/** Where the target's words point, weighted by how much each is doubted. */
function pointersOf(target: Target, { pair, reading, doubts }: Judgement): number[] {
  const places = pair.claim.flatMap((word, at) => (overlaps(target, word) ? [at] : []));
  const total = places.reduce((sum, at) => sum + (doubts[at] ?? 0), 0) || 1;
  return reading.evidenceTags.map((_, to) =>
    places.reduce(
      (sum, at) => sum + ((doubts[at] ?? 0) * (reading.pointers[at]?.[to] ?? 0)) / total,
      0,
    ),
  );
}

function isKin(a: EntityType, b: EntityType): boolean {
  return a === b || FAMILIES.some((family) => family.includes(a) && family.includes(b));
}

function isSame(a: Span, b: Span): boolean {
  const [first, second] = [a, b].map((span) =>
    splitWords(span)
      .map((word) => word.stem)
      .join(),
  );
  return first === second;
}
