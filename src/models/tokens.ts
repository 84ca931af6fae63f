import type { Word } from "../core/text/words";
import { MARK, type Tokenizer } from "./tokenizer";

/** A model's input. Training examples are made by the same function, so the two cannot drift apart. */
export interface Tokens {
  readonly ids: readonly number[];
  readonly features: readonly number[];
  /** For each segment, the position of each word's first piece. */
  readonly positions: readonly (readonly number[])[];
}

/** Lays segments out as `[CLS] first [SEP] second [SEP]`. */
export function toTokens(
  segments: readonly (readonly (Word & { readonly feature: number })[])[],
  tokenize: Tokenizer,
): Tokens {
  const ids: number[] = [];
  const features: number[] = [];
  const append = (pieces: readonly number[], feature: number): number => {
    features.push(...pieces.map(() => feature));
    return ids.push(...pieces) - pieces.length;
  };
  append([MARK.start], 0);
  const positions = segments.map((words) => {
    const firsts = words.map((word) => append(tokenize(word), word.feature));
    append([MARK.separator], 0);
    return firsts;
  });
  return { ids, features, positions };
}
