import { cover, within, type Span } from "../text/span";
import { DAY, isMoney } from "../text/values/units";
import type { Value } from "../text/values/value";
import type { Word } from "../text/words";

const NAME_TYPES = [
  "PERSON",
  "NORP",
  "FAC",
  "ORG",
  "GPE",
  "LOC",
  "PRODUCT",
  "EVENT",
  "WORK_OF_ART",
  "LAW",
  "LANGUAGE",
] as const;
const VALUE_TYPES = [
  "DATE",
  "TIME",
  "PERCENT",
  "MONEY",
  "QUANTITY",
  "ORDINAL",
  "CARDINAL",
] as const;

/** The 18 OntoNotes types, in the order of the reader's tags. */
export const ENTITY_TYPES = [...NAME_TYPES, ...VALUE_TYPES] as const;
export type EntityType = (typeof ENTITY_TYPES)[number];

export interface Entity extends Span {
  readonly type: EntityType;
}

export function isName(type: EntityType): boolean {
  return (NAME_TYPES as readonly EntityType[]).includes(type);
}

/** The tag of a word: 0 outside any entity, then a pair for each type: its first word, a later word. */
export function tagOf(word: Span, entities: readonly Entity[]): number {
  const entity = entities.find(({ start, end }) => start <= word.start && word.start < end);
  return entity ? 1 + 2 * ENTITY_TYPES.indexOf(entity.type) + Number(word.start > entity.start) : 0;
}

/** The entities that the tags of a sentence's words spell. */
export function entitiesOf(
  sentence: Span,
  words: readonly Word[],
  tags: readonly number[],
): Entity[] {
  const runs: { type: EntityType; words: Word[] }[] = [];
  words.forEach((word, index) => {
    const tag = tags[index] ?? 0;
    const type = ENTITY_TYPES[(tag - 1) >> 1];
    if (!type) return;
    const open = tags[index - 1] ? runs.at(-1) : undefined;
    if (open && tag % 2 === 0 && isName(open.type) === isName(type)) open.words.push(word);
    else runs.push({ type, words: [word] });
  });
  return runs.flatMap(({ type, words: run }) => trimmed({ ...within(sentence, cover(run)), type }));
}

/** The entity without a leading article, a possessive ending or stray punctuation; nothing if that is all of it. */
export function trimmed(entity: Entity): Entity[] {
  const start =
    entity.start +
    (/^(?:[Tt]he\s+|[Aa]n?\s+(?=\p{Lu})|[\s"'“‘(,.-])+/u.exec(entity.text)?.[0].length ?? 0);
  const end =
    entity.end - (/(?:['’]s|[\s"'”’(,-]|(?<!\.\w)\.)+$/.exec(entity.text)?.[0].length ?? 0);
  return start < end ? [{ ...within(entity, { start, end }), type: entity.type }] : [];
}

export function typeOfValue(value: Value): EntityType {
  if (value.kind !== "quantity")
    return ({ date: "DATE", time: "TIME", score: "CARDINAL" } as const)[value.kind];
  const { unit } = value;
  if (!unit) return "CARDINAL";
  if (isMoney(unit)) return "MONEY";
  if (unit.dimension === "time") return unit.size < DAY ? "TIME" : "DATE";
  return unit.dimension === "percent"
    ? "PERCENT"
    : unit.dimension === "ordinal"
      ? "ORDINAL"
      : "QUANTITY";
}
