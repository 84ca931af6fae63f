/** DiMB-RE's abstracts and results sections, in the extractor's terms. */
import type { LinkKind, PhraseType } from "../../src/core/studies/extract/extractor";
import { modelWords } from "../../src/core/studies/extract/model-words";
import { headedSentences } from "../../src/core/studies/extract/sections";
import { contains, overlaps, type Span } from "../../src/core/text/span";
import type { Labelled, Mark } from "./labelled";
import type { Entity, Row } from "./rows";

type Relation = Row["relations"][number];

const DIET: Readonly<Record<string, PhraseType>> = {
  Food: "food",
  Nutrient: "nutrition",
  DietPattern: "food",
};
const UNMARKED = /Methodology|Biospecimen/;
const INERT = /placebo|control|basal diet|^PL$|maltodextrin/i;
/** DiMB-RE also labels what a study cites from others. */
const HEARSAY = /\b(?:ha(?:s|ve) been|previous|(?:is|are) (?:believed|known|reported|thought))/i;
const KINDS: Readonly<Record<string, readonly LinkKind[]>> = {
  INCREASES: ["increase"],
  POS_ASSOCIATED_WITH: ["increase"],
  CAUSES: ["increase"],
  PREDISPOSES: ["increase"],
  DECREASES: ["decrease"],
  NEG_ASSOCIATED_WITH: ["decrease"],
  PREVENTS: ["decrease"],
  IMPROVES: ["control"],
  HAS_COMPONENT: ["contain"],
  WORSENS: ["increase", "decrease", "none"],
};
const UNCLEAR: readonly LinkKind[] = ["unclear", "unclear-increase", "unclear-decrease"];

export function dimbSentences(row: Row): Labelled[] {
  const all = headedSentences(row.text, false).map((sentence) => labelled(sentence, row));
  const reports = (one: Labelled): boolean =>
    one.marks.some((to) =>
      [undefined, ...one.marks].some((from) => one.link(from, to)[0] !== "none"),
    );
  return row.part === "abstract" ? all : all.filter(reports);
}

function labelled(sentence: Span, row: Row): Labelled {
  const entities = new Map(row.entities.map((entity) => [entity.id, entity]));
  const here = row.entities.filter(
    (entity) => contains(sentence, entity) && !UNMARKED.test(entity.type),
  );
  const relations = row.relations.filter(({ tail }) => here.some(({ id }) => id === tail));
  const kept = outermost(here, relations, sentence);
  // A nested phrase, or an abbreviation in brackets, passes its relations to the phrase that stays.
  const standIn = (entity?: Entity): Entity | undefined =>
    entity &&
    (kept.find((other) => overlaps(other, entity)) ??
      kept.find((other) => entity.start - other.end === 2 && contains(sentence, entity)) ??
      kept.find((other) => other.text.toLowerCase() === entity.text.toLowerCase()));
  const links = relations.map((relation) => {
    const head = entities.get(relation.head);
    return {
      from: standIn(head),
      to: standIn(entities.get(relation.tail)),
      kinds: [
        ...(HEARSAY.test(sentence.text) ? (["none"] as const) : []),
        ...kindsOf(relation, head),
      ],
    };
  });
  const marks = new Map<Mark | undefined, Entity>(
    kept.map((entity) => {
      const real = links.filter(({ kinds }) => !kinds.includes("none"));
      const acts = real.some(({ from }) => from === entity);
      const isOutcome = real.some(({ to, kinds }) => to === entity && kinds[0] !== "contain");
      return [
        { start: entity.start, end: entity.end, types: typesOf(entity, acts, isOutcome) },
        entity,
      ];
    }),
  );
  return {
    sentence,
    marks: [...marks.keys()].filter((mark) => mark !== undefined),
    open: relations.length
      ? ["control", "size", "other"]
      : ["control", "size", "other", "condition"],
    link(from, to) {
      const found = links.filter(
        (link) => link.from === marks.get(from) && link.to === marks.get(to),
      );
      if (found.length) return found.flatMap(({ kinds }) => kinds);
      return to.types.every((type) => type === "condition") ? ["none"] : ["none", "versus"];
    },
  };
}

/** Of phrases that overlap, the one in a relation stays, or else the longer. */
function outermost(
  entities: readonly Entity[],
  relations: readonly Relation[],
  sentence: Span,
): Entity[] {
  const words = modelWords(sentence);
  const rank = (entity: Entity): number =>
    entity.text.length +
    (relations.some(({ head, tail }) => [head, tail].includes(entity.id ?? "")) ? 1000 : 0);
  const kept: Entity[] = [];
  for (const entity of entities.toSorted((a, b) => rank(b) - rank(a))) {
    const isRead = words.some((word) => overlaps(word, entity));
    if (isRead && !kept.some((other) => overlaps(other, entity))) kept.push(entity);
  }
  return kept;
}

function kindsOf({ type, factuality }: Relation, head?: Entity): readonly LinkKind[] {
  const isGiven = /Microorganism|Chemical/.test(head?.type ?? "") && !type.includes("ASSOCIATED");
  const signed = KINDS[type] ?? [];
  if (!DIET[head?.type ?? ""] && !isGiven) return ["none"];
  const doubt: LinkKind[] = INERT.test(head?.text ?? "") || !DIET[head?.type ?? ""] ? ["none"] : [];
  if (factuality === "Negated") return [...doubt, ...UNCLEAR];
  if (factuality === "Factual" && signed.length) return [...doubt, ...signed];
  return ["none", ...signed];
}

function typesOf(entity: Entity, acts: boolean, isOutcome: boolean): PhraseType[] {
  const diet = DIET[entity.type];
  if (entity.type === "Population") return ["population"];
  if (isOutcome) return ["condition"];
  if (diet && INERT.test(entity.text)) return ["control"];
  if (diet) return entity.text.length <= 4 ? ["food", "nutrition", "other", "control"] : [diet];
  if (/Microorganism|Chemical|Metabolite/.test(entity.type)) {
    return acts ? ["nutrition", "other"] : ["condition", "nutrition", "other"];
  }
  return ["condition"];
}
