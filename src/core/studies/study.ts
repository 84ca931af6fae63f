import type { Span } from "../text/span";

/** A study as a file describes it, before anything is read from its abstract. */
export interface StudyRecord {
  readonly id: string;
  readonly title: string;
  /** The abstract; empty if the record has none. Every offset in a study counts into it. */
  readonly text: string;
  readonly year?: number;
  readonly doi?: string;
  readonly pmid?: string;
  /** Each as "Family, Given", or as printed where the parts are unknown. */
  readonly authors?: readonly string[];
  readonly journal?: string;
  /** As the database gives them, such as "Randomized Controlled Trial". */
  readonly publicationTypes?: readonly string[];
  readonly retracted?: boolean;
}

export const DESIGNS = [
  "randomized-trial",
  "observational",
  "other-human",
  "case-report",
  "systematic-review",
  "review",
  "animal",
  "in-vitro",
  "protocol",
  "unknown",
] as const;
export type Design = (typeof DESIGNS)[number];

export const RELATIONS = [
  "increase",
  "decrease",
  "control",
  "satisfy",
  "unclear",
  "contain",
] as const;
export type RelationKind = (typeof RELATIONS)[number];

export const MENTION_TYPES = ["food", "nutrition", "condition", "population", "other"] as const;
export type MentionType = (typeof MENTION_TYPES)[number];

export interface Mention extends Span {
  /** The concept, with abbreviations expanded. Mentions of one concept have the same name. */
  readonly name: string;
  readonly type: MentionType;
  /** Set where the offsets count into the title, because the abstract never names it. */
  readonly inTitle?: boolean;
}

export interface Relation {
  readonly exposure: Mention;
  readonly outcome: Mention;
  readonly comparator?: Mention;
  readonly relation: RelationKind;
  /** For "unclear": the way that a non-significant result pointed. */
  readonly trend?: "increase" | "decrease";
  /** As printed: "HR 0.82, 95% CI 0.71-0.94". */
  readonly effect?: string;
  readonly confidence: number;
  readonly quote: Span;
}

export interface Study extends StudyRecord {
  readonly design: Design;
  readonly population?: Mention;
  readonly size?: number;
  readonly duration?: string;
  /** Empty for a retracted study, or one with no abstract. */
  readonly findings: readonly Relation[];
}
