/** The public sets that each label a part of what the extractor reads. */
import {
  EXPOSURE_TYPES,
  LINK_KINDS,
  PHRASE_TYPES,
  type LinkKind,
  type PhraseType,
} from "../../src/core/studies/extract/extractor";
import { headedSentences } from "../../src/core/studies/extract/sections";
import { contains, matches, overlaps, whole, type Range } from "../../src/core/text/span";
import type { Labelled, Mark } from "./labelled";
import type { Entity, Row } from "./rows";

const NOT_CONTAINED = LINK_KINDS.filter((kind) => kind !== "contain" && kind !== "versus");
const MEASURE_OF =
  /^(?:(?:the|a|an|mean|median|average|serum|plasma|(?:incidence|risk|rates?|levels?|number|proportion|occurrence|changes?|frequency|percentage) (?:of|in)) )+/i;
const MEASURE = / (?:levels?|concentrations?|values?|risk)$/i;
const UNASSERTED =
  /\b(?:aim|investigat|evaluat|examin|whether|used|tradition|remedy|medicine|potential|purpose|objective|known|reported|been)/i;

/** FoodAtlas and food_chem: one row for each pair of a food and a chemical. */
export function contentSentences(rows: readonly Row[]): Labelled[] {
  const contained = rows
    .filter(({ label }) => label === "contains")
    .flatMap(({ entities }) => entities);
  const known = new Map(contained.map(({ text, type }) => [text.toLowerCase(), type]));
  return groupedByText(rows).map(([text, pairs]) => {
    const labelled = pairs.flatMap(({ entities }) => entities);
    const marks = apart([...labelled, ...knownIn(text, known)]).map((entity): Mark & Entity => ({
      ...entity,
      types: entity.type === "food" ? ["food"] : ["nutrition", "other", "condition"],
    }));
    const link: Labelled["link"] = (from, to) => {
      const [food, chemical] = [from, to].map((mark) => marks.find((other) => other === mark));
      if (!food || !chemical) return [];
      if (food.type === chemical.type || food.type !== "food") return ["none", "versus", "contain"];
      const about = pairs.filter(({ entities }) =>
        [food, chemical].every((mark) => entities.some((entity) => overlaps(entity, mark))),
      );
      const namedOnce = [food, chemical].every(
        (mark) => marks.filter((m) => m.text === mark.text).length === 1,
      );
      if (about.some(({ label }) => label === "contains"))
        return namedOnce ? ["contain"] : ["contain", "none"];
      return about.some((row) => !row.food_part) ? NOT_CONTAINED : [];
    };
    return { sentence: whole(text), marks, open: PHRASE_TYPES, link };
  });
}

/** food_disease: a food treats or causes a disease. "None" is often a null result, so it is left out. */
export function diseaseSentences(rows: readonly Row[]): Labelled[] {
  const kinds: Record<string, LinkKind[]> = { treat: ["decrease", "control"], cause: ["increase"] };
  return rows
    .filter(
      ({ label = "", text, entities }) =>
        kinds[label] && entities.length === 2 && !UNASSERTED.test(text),
    )
    .map(({ text, entities, label = "" }) => ({
      sentence: whole(text),
      marks: apart(entities).map((entity) =>
        mark(entity, entity.type === "food" ? ["food", "nutrition"] : ["condition"]),
      ),
      open: PHRASE_TYPES,
      link: (from, to) => (from && to.types[0] === "condition" ? (kinds[label] ?? []) : ["none"]),
    }));
}

/** The plant-phenotype corpus, where a sentence asserts what a plant does to a disease. */
export function plantSentences(rows: readonly Row[]): Labelled[] {
  return rows.flatMap(({ text, entities, relations }): Labelled[] => {
    const isPlain = entities.every(({ type }) => type === "Plant" || type === "Negative_phenotype");
    const [sentence] = headedSentences(text, true);
    if (!sentence || !isPlain || !relations.length || UNASSERTED.test(text)) return [];
    const marks = apart(entities).map((entity) => ({
      ...mark(entity, entity.type === "Plant" ? ["food", "nutrition"] : ["condition"]),
      id: entity.id,
    }));
    const idOf = (one?: Mark): string | undefined => marks.find((other) => other === one)?.id;
    const link: Labelled["link"] = (from, to) => {
      const type = relations.find(
        ({ head, tail }) => head === idOf(from) && tail === idOf(to),
      )?.type;
      return type === "Decrease"
        ? ["decrease", "control"]
        : type === "Increase"
          ? ["increase"]
          : [];
    };
    return [{ sentence, marks, open: PHRASE_TYPES, link }];
  });
}

/** pico_corpus: the sentences that give a trial's size, its arms' sizes or who could join it. */
export function participantSentences({ text, entities }: Row): Labelled[] {
  const types: Record<string, PhraseType[]> = {
    "total-participants": ["size"],
    eligibility: ["population"],
    intervention: [...EXPOSURE_TYPES],
  };
  const isPeople = /\b(?:patients|women|survivors)\b/i;
  return headedSentences(text, true).flatMap((sentence) => {
    const here = entities.filter((entity) => contains(sentence, entity));
    if (!here.some(({ type }) => /participants|eligibility/.test(type))) return [];
    const usable = here.filter(
      ({ type, text }) =>
        types[type] && (type !== "eligibility" || (isPeople.test(text) && text.length < 70)),
    );
    const hasArms = here.some(({ type }) => type.endsWith("participants"));
    const open = PHRASE_TYPES.filter((type) => type !== "size" || !hasArms);
    const marks = apart(usable).map((entity) => mark(entity, types[entity.type] ?? []));
    return [{ sentence, marks, open, link: () => [] }];
  });
}

/** EvidenceMap: outcomes and treatments in result sentences. Its text is tokenised. */
export function outcomeSentences(row: Row): Labelled[] {
  const text = row.text.replace(/([([]) /g, " $1").replace(/ ([)\]])/g, "$1 ");
  return headedSentences(text, true).flatMap((sentence) => {
    const here = row.entities.filter((entity) => contains(sentence, entity));
    const outcomes = here.filter(({ type }) => type === "Outcome");
    if (
      !outcomes.length ||
      outcomes.some(({ text }) => /[(,]| and /.test(text) || text.length > 55)
    )
      return [];
    const treatments = here.filter(
      ({ type, text }) =>
        type === "Intervention" && !/group|treatment|intervention|both|[(\d]/i.test(text),
    );
    const marks = apart([
      ...outcomes.map((entity) => mark(withoutMeasure(entity), ["condition"])),
      ...treatments.map((entity) => mark(entity, [...EXPOSURE_TYPES, "control"])),
    ]);
    return [{ sentence, marks, open: PHRASE_TYPES, link: () => [] }];
  });
}

function mark({ start, end }: Range, types: readonly PhraseType[]): Mark {
  return { start, end, types };
}

function withoutMeasure({ start, end, text }: Entity): Range {
  return {
    start: start + (MEASURE_OF.exec(text)?.[0].length ?? 0),
    end: end - (MEASURE.exec(text)?.[0].length ?? 0),
  };
}

/** Without any range that overlaps an earlier one. */
function apart<T extends Range>(ranges: readonly T[]): T[] {
  const kept: T[] = [];
  for (const range of ranges) if (!kept.some((other) => overlaps(other, range))) kept.push(range);
  return kept;
}

function groupedByText(rows: readonly Row[]): [string, Row[]][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(row.text, [...(groups.get(row.text) ?? []), row]);
  return [...groups];
}

/** The names that other rows label, longest first. */
function knownIn(text: string, known: ReadonlyMap<string, string>): Entity[] {
  const words = matches(whole(text), /[\p{L}\d-]+/gu);
  return [3, 2, 1].flatMap((length) =>
    words.flatMap(({ start }, index) => {
      const end = words[index + length - 1]?.end ?? start;
      const type = end - start > 3 && known.get(text.slice(start, end).toLowerCase());
      return type ? [{ start, end, text: text.slice(start, end), type }] : [];
    }),
  );
}
