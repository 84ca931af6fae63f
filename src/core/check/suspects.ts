import { cover, overlaps, within, type Range, type Span } from "../text/span";
import type { Value } from "../text/values/value";
import { isContent } from "../text/words";
import { entitiesOf, isName, typeOfValue, type Entity } from "./entities";
import type { Judgement } from "./judge";

/** A doubted stretch of a sentence. */
export interface Suspect extends Span {
  readonly doubt: number;
  /** The part that a fix may replace: a name, a value or one word. */
  readonly target?: Target;
}

export interface Target extends Span {
  readonly type?: Entity["type"];
  /** Its readings, if it is a value. */
  readonly values: readonly Value[];
}

/** A stretch with more doubted words than this beside its target is an added claim, which no replacement mends. */
const MOST_BESIDE_TARGET = 1;

/** Joins the most doubted words into phrases, each grown to whole names and values. */
export function findSuspects(judgement: Judgement, spread: number): Suspect[] {
  const { pair, doubts } = judgement;
  const units = unitsOf(judgement);
  const isWord = (at: number): boolean => /[\p{L}\p{N}$£€%]/u.test(pair.claim[at]?.text ?? "");
  const worst = Math.max(...doubts.filter((_, at) => isWord(at)));
  const doubtOf = (range: Range): number =>
    Math.max(...doubts.filter((_, at) => overlaps(range, pair.claim[at] ?? range)));

  const runs: Range[] = [];
  pair.claim.forEach((word, at) => {
    if (!isWord(at) || (doubts[at] ?? 0) < spread * worst) return;
    const grown = units.find((unit) => overlaps(unit, word)) ?? word;
    const last = runs.at(-1);
    const gap = last ? pair.claim.filter((w) => w.start >= last.end && w.end <= grown.start) : [];
    const isTwoUnits =
      !!last &&
      units.some((unit) => unit === grown) &&
      units.some((unit) => unit.start === last.start && unit.end === last.end) &&
      gap.length > 0;
    const joins =
      last &&
      !isTwoUnits &&
      gap.length <= 3 &&
      gap.filter(isContent).every((w) => doubtOf(w) >= (spread * worst) / 2);
    runs.push(cover([...(joins ? runs.splice(-1) : []), grown]));
  });

  return runs.map((run) => {
    const words = pair.claim.filter((word) => overlaps(run, word) && isContent(word));
    const [unit] = units.filter((u) => overlaps(u, run)).sort((a, b) => doubtOf(b) - doubtOf(a));
    const [word] = words;
    const target =
      unit ??
      (word && words.length === 1 ? { ...within(pair.sentence, word), values: [] } : undefined);
    const beside = words.filter((w) => !target || !overlaps(target, w));
    return {
      ...within(pair.sentence, run),
      doubt: doubtOf(run),
      target: beside.length <= MOST_BESIDE_TARGET ? target : undefined,
    };
  });
}

/** The names and values of a sentence. Code knows a value's extent better than the tags do. */
function unitsOf({ pair, reading, values }: Judgement): Target[] {
  const entities = entitiesOf(pair.sentence, pair.claim, reading.claimTags);
  const names = entities.filter(
    (entity) =>
      isName(entity.type) &&
      !values.some((value) => value.start <= entity.start && entity.end <= value.end),
  );
  const units: Target[] = names
    .filter((name) => !/\d/.test(name.text))
    .map((name) => ({ ...name, values: [] }));
  for (const value of values.toSorted((a, b) => b.text.length - a.text.length)) {
    if (units.some((unit) => overlaps(unit, value))) continue;
    const readings = values.filter(({ start, end }) => start === value.start && end === value.end);
    units.push({
      ...within(pair.sentence, value),
      type: typeOfValue(readings[0] ?? value),
      values: readings,
    });
  }
  const rest = entities.filter((entity) => !units.some((unit) => overlaps(unit, entity)));
  return [...units, ...rest.map((entity) => ({ ...entity, values: [] }))];
}
