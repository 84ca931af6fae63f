import type { Span } from "../text/span";
import type { EntityType } from "./entities";

export interface Source {
  /** How evidence names it: a path or a URI. */
  readonly name: string;
  readonly text: string;
  /** The offset at which each page starts, if it has pages. */
  readonly pageStarts?: readonly number[];
}

export interface Passage extends Span {
  readonly source: string;
  /** The page on which it starts, counted from 1. */
  readonly page?: number;
}

/** Replaces its range of the summary with `text`. */
export interface Fix extends Span {
  readonly confidence: number;
  /** Almost surely right, and so part of fix-all. */
  readonly preferred: boolean;
  readonly evidence: readonly Passage[];
}

export interface Finding extends Span {
  /** The sources say otherwise, or do not say it. */
  readonly kind: "contradicted" | "unsupported";
  readonly entityType?: EntityType;
  readonly confidence: number;
  readonly message: string;
  readonly evidence: readonly Passage[];
  /** Best first. */
  readonly fixes: readonly Fix[];
}

/** A sentence of the summary that was checked. */
export interface Sentence extends Span {
  readonly verdict: "supported" | Finding["kind"];
  /** The chance, from 0 to 1, that it holds an error. */
  readonly risk: number;
  /** Best first. */
  readonly evidence: readonly Passage[];
}

export interface Result {
  /** The chance, from 0 to 1, that the summary holds an error. */
  readonly risk: number;
  readonly findings: readonly Finding[];
  /** The summary with every preferred fix applied. */
  readonly fixed: string;
  readonly sentences: readonly Sentence[];
}
