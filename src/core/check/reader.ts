import type { Pair } from "./pair";

/** The trained model, as the checker sees it. */
export interface Reader {
  read(pair: Pair, signal?: AbortSignal): Promise<Reading>;
  readonly thresholds: Thresholds;
  /** Frees the model. */
  release(): Promise<void>;
}

/** What one pass says about a sentence and its evidence. All numbers are chances, from 0 to 1. */
export interface Reading {
  readonly contradicted: number;
  readonly silent: number;
  /** For each word of the claim: that the evidence does not support it. */
  readonly doubts: readonly number[];
  /** For each word of the claim and each word of the evidence: that it belongs there instead. What is left of 1 is "nothing here". */
  readonly pointers: readonly Float32Array[];
  readonly claimTags: readonly number[];
  readonly evidenceTags: readonly number[];
}

/** Chosen on labelled summaries for one model file, and shipped beside it. */
export interface Thresholds {
  /** What each word that no source has multiplies the odds of a sentence's score by, where part of it is new and where all is. */
  readonly novelty: { readonly part: number; readonly whole: number };
  /** The score below which a reading of brief evidence is final. */
  readonly settle: number;
  /** The score from which a sentence has findings. */
  readonly flag: number;
  /** Below that, the chance of a contradiction from which it has them if a replacement reaches the confidence `confirm`. */
  readonly contrast: number;
  readonly confirm: number;
  /** The share of the worst word's doubt from which other words are underlined too. An addition runs longer than a swap. */
  readonly spread: { readonly contradicted: number; readonly silent: number };
  /** The score below which a rewritten sentence counts as right. */
  readonly mended: number;
  /** The confidence from which a fix is offered, and from which it is preferred. */
  readonly offer: number;
  readonly prefer: number;
  /** What the other two levels of strictness change. */
  readonly lenient: Level;
  readonly strict: Level;
  /** The line that turns a score's log-odds into those of a real error. */
  readonly calibration: { readonly slope: number; readonly intercept: number };
}

type Level = Pick<Thresholds, "flag" | "contrast" | "confirm">;
