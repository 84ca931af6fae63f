import type { Span } from "../../text/span";
import type { Relation } from "../study";
import type { Classifier } from "./classifier";

/** What the model tags, in the order of its outputs. A `control` is an inert comparator, such as a placebo. */
export const PHRASE_TYPES = [
  "food",
  "nutrition",
  "other",
  "condition",
  "control",
  "population",
  "size",
] as const;
export type PhraseType = (typeof PHRASE_TYPES)[number];

export const EXPOSURE_TYPES = ["food", "nutrition", "other"] as const;

/** How one phrase bears on another, in the order of the model's outputs. `versus` leads to a comparator. */
export const LINK_KINDS = [
  "none",
  "increase",
  "decrease",
  "control",
  "satisfy",
  "unclear",
  "unclear-increase",
  "unclear-decrease",
  "contain",
  "versus",
] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

export interface Phrase extends Span {
  readonly type: PhraseType;
  readonly confidence: number;
}

export interface Link {
  /** Absent where the sentence means the study's own treatment without naming it. */
  readonly from?: Phrase;
  readonly to: Phrase;
  readonly kind: Exclude<LinkKind, "none">;
  readonly confidence: number;
}

/** What one sentence says, whatever stands around it. */
export interface Reading {
  readonly phrases: readonly Phrase[];
  readonly links: readonly Link[];
}

export interface Extractor {
  read(sentence: Span, signal?: AbortSignal): Promise<Reading>;
  readonly designs: Classifier;
  readonly roles: Classifier;
}

/** "unclear-decrease" is the relation "unclear" with a trend. */
export function relationIn(kind: Link["kind"]): Pick<Relation, "relation" | "trend"> {
  const [relation, trend] = kind.split("-") as [Relation["relation"], Relation["trend"]];
  return { relation, trend };
}

export function isExposure(phrase: Pick<Phrase, "type">): boolean {
  return (EXPOSURE_TYPES as readonly PhraseType[]).includes(phrase.type);
}
