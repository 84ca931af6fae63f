import { isName, type Entity } from "../../src/core/check/entities";
import type { Pair } from "../../src/core/check/pair";
import { stemsOf } from "../../src/core/check/source-index";
import { AUXILIARIES, MONTHS, SMALL_NUMBERS, WEEKDAYS } from "../../src/core/text/lexicon";
import { contains, matches, overlaps, whole, type Span } from "../../src/core/text/span";
import { isContent, splitWords, type Word } from "../../src/core/text/words";
import type { Random } from "../random";
import type { Verdict } from "./example";
import { CERTAIN, OPPOSITES, OTHER_UNIT } from "./opposites";

/** A supported sentence, and the material that an error in it can be made from. */
export interface Material {
  readonly pair: Pair;
  readonly entities: readonly Entity[];
  readonly sourceEntities: readonly Entity[];
  readonly sourceWords: readonly Word[];
  /** From another row of the same set. */
  readonly foreign: { readonly entities: readonly Entity[]; readonly summary: string };
  readonly random: Random;
}

/** An edit that makes the sentence wrong. */
export interface Corruption extends Span {
  readonly verdict: Verdict;
  readonly type?: Entity["type"];
}

type Corrupt = (material: Material) => Corruption | undefined;

const WEIGHTED: readonly (readonly [number, Corrupt])[] = [
  [
    30,
    (m) =>
      swapEntity(
        m,
        m.sourceEntities.filter((e) =>
          m.pair.evidence.some(({ sentence }) => contains(sentence.passage, e)),
        ),
      ),
  ],
  [6, (m) => swapEntity(m, m.sourceEntities)],
  [10, (m) => swapEntity(m, m.foreign.entities)],
  [16, nudgeNumber],
  [4, (m) => swapWord(m, OTHER_UNIT)],
  [12, (m) => swapWord(m, OPPOSITES)],
  [4, (m) => swapWord(m, CERTAIN)],
  [4, negate],
  [10, changeContentWord],
  [4, addClause],
  [4, addDetail],
];
const DRAWS = WEIGHTED.flatMap(([weight, corrupt]) =>
  Array.from({ length: weight }, () => corrupt),
);

export function corrupt(material: Material): Corruption | undefined {
  for (let tries = 0; tries < 12; tries++) {
    const corruption = material.random.pick(DRAWS)?.(material);
    if (corruption) return corruption;
  }
  return undefined;
}

function swapEntity(
  { pair, entities, random }: Material,
  pool: readonly Entity[],
): Corruption | undefined {
  const entity = random.pick(entities);
  if (!entity) return undefined;
  const own = stemsOf(splitWords(entity));
  const differs = (other: Entity): boolean => {
    const stems = [...stemsOf(splitWords(other))];
    return isName(entity.type)
      ? !stems.some((stem) => own.has(stem)) && other.text[0] !== entity.text[0]
      : stems.some((stem) => !own.has(stem));
  };
  const other = random.pick(
    pool.filter(
      (e) =>
        e.type === entity.type &&
        shape(e) === shape(entity) &&
        differs(e) &&
        !pair.sentence.text.includes(e.text),
    ),
  );
  return other && { ...entity, text: other.text, verdict: "contradicted" };
}

/** Dates swap only with their like, so that grammar does not give the error away. */
function shape({ type, text }: Entity): string {
  if (isName(type)) return "name";
  const keys = splitWords(whole(text)).map((word) => word.key);
  const has = (list: readonly string[]): boolean => keys.some((key) => list.includes(key));
  const isNumeric = keys.some((key) => /^\d/.test(key));
  return [has(MONTHS), has(WEEKDAYS), /^\d{4}$/.test(text), text.endsWith("old"), isNumeric].join();
}

function nudgeNumber({ pair, entities, random }: Material): Corruption | undefined {
  const word = random.pick(
    pair.claim.filter(({ key }) => /^\d+(\.\d+)?$/.test(key) && key !== "1"),
  );
  if (!word) return undefined;
  const digit = random.pick(
    matches(whole(word.text), /\d/g).slice(/^(19|20)\d\d$/.test(word.key) ? 2 : 0),
  );
  const text = digit
    ? word.text.slice(0, digit.start) + String(1 + random.below(9)) + word.text.slice(digit.end)
    : random.pick([...SMALL_NUMBERS.keys()].slice(2, 13));
  const isNew = text && text !== word.text.toLowerCase();
  const isRounded = /\b(than|over|about|around|nearly|almost|least)\b/i.test(
    entities.find((entity) => overlaps(entity, word))?.text ?? "",
  );
  return isNew && !isRounded ? { ...word, text, verdict: "contradicted" } : undefined;
}

function swapWord(
  { pair, random }: Material,
  table: ReadonlyMap<string, string>,
): Corruption | undefined {
  const word = random.pick(pair.claim.filter((w) => table.has(w.text) && isInEvidence(w, pair)));
  return word && { ...word, text: table.get(word.text) ?? "", verdict: "contradicted" };
}

function negate({ pair }: Material): Corruption | undefined {
  const [negation] = matches(
    pair.sentence,
    /\b(?:is|are|was|were|has|have|had|will|would|could) not \w+/g,
  );
  if (negation)
    return { ...negation, text: negation.text.replace(" not", ""), verdict: "contradicted" };
  const verb = pair.claim.find((word) => AUXILIARIES.has(word.text) && !/^be|ing$/.test(word.text));
  if (!verb || /\b(?:not|no|never)\b|n['’]t/.test(pair.sentence.text)) return undefined;
  return { ...verb, text: `${verb.text} not`, verdict: "contradicted" };
}

/** The new word follows the same word elsewhere and has the same ending, so it mostly fits the grammar. */
function changeContentWord({
  pair,
  sourceWords,
  foreign,
  random,
}: Material): Corruption | undefined {
  const isPlain = (word: Word): boolean => isContent(word) && /^\p{Ll}{4,}$/u.test(word.text);
  const ending = (word: Word): string => /(?:ing|ed|ly|al|s)?$/.exec(word.text)?.[0] ?? "";
  const word = random.pick(pair.claim.filter((w) => isPlain(w) && isInEvidence(w, pair)));
  if (!word) return undefined;
  const before = pair.claim[pair.claim.indexOf(word) - 1]?.key;
  const used = stemsOf([
    ...pair.claim,
    ...(pair.evidence.find(({ rank }) => rank === 0)?.words ?? []),
  ]);
  const pool = random.chance(0.6) ? sourceWords : splitWords(whole(foreign.summary));
  const other = random.pick(
    pool.filter(
      (w, at) =>
        isPlain(w) &&
        pool[at - 1]?.key === before &&
        ending(w) === ending(word) &&
        !used.has(w.stem),
    ),
  );
  return other && { ...word, text: other.text, verdict: "unsupported" };
}

function addClause({ pair, foreign, random }: Material): Corruption | undefined {
  const clause =
    /(?:, \w+ing|, which|, but| because| after| despite| due to| amid| and (?:was|has|is|will)) [a-z][^.,;:\n"]{12,70}(?=[.,\n])/g;
  const text = random.pick(foreign.summary.match(clause) ?? []);
  return text ? { ...endOf(pair), text, verdict: "silent" } : undefined;
}

function addDetail({ pair, entities, foreign, random }: Material): Corruption | undefined {
  const person = entities.find(
    (e) =>
      e.type === "PERSON" &&
      / [a-z]/.test(pair.sentence.text.slice(e.end - pair.sentence.start).slice(0, 2)),
  );
  if (person && random.chance(0.4)) {
    return {
      start: person.end,
      end: person.end,
      text: `, ${19 + random.below(60)},`,
      verdict: "silent",
    };
  }
  const detail = random.pick(
    foreign.entities.filter((e) => e.type === "GPE" || /^\d{4}$/.test(e.text)),
  );
  if (!detail || entities.some(({ type }) => type === detail.type)) return undefined;
  if (splitWords(detail).some((word) => isInEvidence(word, pair))) return undefined;
  return { ...endOf(pair), text: ` in ${detail.text}`, verdict: "silent" };
}

function endOf({ claim, sentence }: Pair): { start: number; end: number } {
  const at = claim.findLast(isContent)?.end ?? sentence.end;
  return { start: at, end: at };
}

export function isInEvidence({ stem }: Word, { evidence }: Pair): boolean {
  return evidence.some(({ words }) => words.some((word) => word.stem === stem));
}
