import { mayBeEnglish } from "../../text/language";
import type { Design, Relation, RelationKind, Study, StudyRecord } from "../study";

export const DESIGN_LABELS: Readonly<Record<Design, string>> = {
  "randomized-trial": "randomized trial",
  observational: "observational",
  "other-human": "other human",
  "case-report": "case report",
  "systematic-review": "systematic review",
  review: "review",
  animal: "animal",
  "in-vitro": "in vitro",
  protocol: "protocol",
  unknown: "unknown",
};

export const RELATION_LABELS: Readonly<Record<RelationKind, string>> = {
  increase: "increase",
  decrease: "decrease",
  control: "control",
  satisfy: "satisfy",
  unclear: "no clear change",
  contain: "contain",
};

export function relationLabel({ relation, trend }: Pick<Relation, "relation" | "trend">): string {
  return RELATION_LABELS[relation] + (trend ? ` (trend to ${trend})` : "");
}

/** Why a record counts as no evidence, if it does. */
export function noEvidence(record: StudyRecord): string | undefined {
  if (record.retracted) return "retracted";
  return record.text.trim() ? undefined : "no abstract";
}

/** Why a study has no rows. */
export function noRows(study: Study): string {
  return noEvidence(study) ?? (mayBeEnglish(study.text) ? "no result found" : "not in English");
}

/** The first author's family name, or else the title. */
export function shortName({ authors, title, id }: StudyRecord): string {
  return authors?.[0]?.split(",")[0] ?? (title || id);
}
