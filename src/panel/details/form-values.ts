import type { Design, Relation, Study } from "../../core/studies/study";
import type { Edit } from "../../core/studies/table/edits";
import type { StudyCells } from "../../core/studies/table/table";
import type { RowCells } from "../../core/studies/table/written-row";
import type { Span } from "../../core/text/span";

/** The correction form's fields, as text. */
export type Values = Readonly<Record<StudyField | RowField, string>>;

type StudyField = keyof StudyCells;
type RowField = Exclude<keyof RowCells, "quote" | "trend">;

const WORD_FIELDS = ["exposure", "outcome", "comparator", "effect"] as const;

export function valuesOf(study: Study, finding?: Relation): Values {
  return {
    design: study.design,
    year: study.year?.toString() ?? "",
    population: study.population?.name ?? "",
    size: study.size?.toString() ?? "",
    duration: study.duration ?? "",
    exposure: finding?.exposure.name ?? "",
    outcome: finding?.outcome.name ?? "",
    comparator: finding?.comparator?.name ?? "",
    relation: [finding?.relation, finding?.trend].filter(Boolean).join(" "),
    effect: finding?.effect ?? "",
  };
}

/** Only changed cells are recorded, so that a newer model can still improve the others. */
export function studyEdits(study: string, old: Values, values: Values): Edit[] {
  const cells: { -readonly [Key in StudyField]?: StudyCells[Key] } = {};
  if (values.design !== old.design) cells.design = values.design as Design;
  for (const key of ["population", "duration"] as const) {
    if (values[key] !== old[key]) cells[key] = values[key].trim() || null;
  }
  for (const key of ["year", "size"] as const) {
    if (values[key] !== old[key]) cells[key] = values[key] ? Number(values[key]) : null;
  }
  return Object.keys(cells).length > 0 ? [{ type: "correctStudy", study, cells }] : [];
}

export function changedRowCells(old: Values, values: Values, quote?: Span): RowCells {
  const [relation, trend = ""] = values.relation.split(" ");
  const words = WORD_FIELDS.filter((key) => values[key] !== old[key]);
  return {
    ...Object.fromEntries(words.map((key) => [key, values[key].trim()])),
    ...(values.relation !== old.relation && ({ relation, trend } as RowCells)),
    ...(quote && { quote }),
  };
}
