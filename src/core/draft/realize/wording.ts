import type { RelationKind } from "../../studies/study";

/** What one sentence says, apart from how it says it. Every string is printed as it is. */
export interface Wording {
  readonly link?: Link;
  readonly statement?: Statement;
  /** Beside a statement, it is said in a few words of the same sentence. */
  readonly verdict?: Verdict;
  /** With its brackets: "[1, 2]" or "[@okafor2019]". */
  readonly citation: string;
}

/** How a sentence follows the one before: against it, along with it, or apart from it. */
export const LINKS = ["contrast", "addition", "aside"] as const;
export type Link = (typeof LINKS)[number];

/** What one study found. "varied" is an increase in one analysis and a decrease in another. */
export type Result = RelationKind | "varied";

export interface Statement {
  /** "two randomized trials in adults with hypertension" */
  readonly studies: string;
  /** "alike" is the result of the sentence before. */
  readonly result: Result | "alike";
  /** Otherwise it is worded as an association. */
  readonly isCausal: boolean;
  /** Absent where the sentence before names them. The exposure is empty where only it is left out. */
  readonly pair?: { readonly exposure: string; readonly outcome: string };
  /** " compared with atenolol", ", though not in every analysis", or nothing. */
  readonly rider: string;
}

/** The ways in which the built-in operators are said. */
export const VERDICT_OPERATORS = {
  opposite: "contradiction",
  partial: "contradiction",
  few: "under-reported",
  reviewed: "under-reported",
  narrow: "population-scoping",
  laboratory: "population-scoping",
  agreed: "agreement",
} as const;
export type VerdictKind = keyof typeof VERDICT_OPERATORS;

export interface Verdict {
  readonly kind: VerdictKind;
  /** How many studies there are, or who was studied. "A single trial" needs none. */
  readonly detail?: string;
  /** The outcome that it is about, where its paragraph has others. */
  readonly scope?: string;
}
