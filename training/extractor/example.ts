import { LINK_KINDS, PHRASE_TYPES } from "../../src/core/studies/extract/extractor";
import { modelWords } from "../../src/core/studies/extract/model-words";
import { overlaps } from "../../src/core/text/span";
import { tokenRanges } from "../../src/models/extractor";
import type { Tokenizer } from "../../src/models/tokenizer";
import { toTokens } from "../../src/models/tokens";
import type { Labelled } from "./labelled";

/** What `fit.py` reads. Types and links are sets of allowed classes, a bit for each. */
export interface Example {
  readonly ids: readonly number[];
  readonly features: readonly number[];
  /** On each word's first piece: 0 outside the marked phrases, 1 first in one, 2 later in one. Elsewhere -1. */
  readonly edges: readonly number[];
  readonly types: readonly number[];
  readonly ranges: readonly (readonly number[])[];
  readonly links: readonly (readonly number[])[];
}

/** `plain` holds the words that are outside any phrase even where a set leaves types open. */
export function toExample(
  labelled: Labelled,
  plain: ReadonlySet<string>,
  tokenize: Tokenizer,
): Example {
  const words = modelWords(labelled.sentence);
  const tokens = toTokens([words], tokenize);
  const marks = labelled.marks.filter((mark) => words.some((word) => overlaps(word, mark)));
  const edges = tokens.ids.map(() => -1);
  const types = tokens.ids.map(() => 0);
  words.forEach((word, index) => {
    const at = tokens.positions[0]?.[index] ?? 0;
    const mark = marks.find((one) => overlaps(one, word));
    const before = words[index - 1];
    edges[at] = mark ? (before && overlaps(before, mark) ? 2 : 1) : 0;
    types[at] = bits(mark?.types ?? (plain.has(word.key) ? [] : labelled.open), PHRASE_TYPES);
  });
  const isThing = (mark?: (typeof marks)[number]): boolean =>
    !mark?.types.some((type) => type === "population" || type === "size");
  const links = [undefined, ...marks].map((from) => [
    0,
    ...marks.map((to) =>
      from !== to && isThing(from) && isThing(to) ? bits(labelled.link(from, to), LINK_KINDS) : 0,
    ),
  ]);
  return {
    ids: tokens.ids,
    features: tokens.features,
    edges,
    types,
    ranges: tokenRanges(marks, words, tokens),
    links,
  };
}

/** The common words that are next to never part of a phrase. */
export function plainWords(sentences: readonly Labelled[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { sentence, marks } of sentences.filter(({ open }) => !open.length)) {
    for (const word of modelWords(sentence)) {
      const isInside = marks.some((mark) => overlaps(mark, word));
      counts.set(word.key, (counts.get(word.key) ?? 0) + (isInside ? -12 : 1));
    }
  }
  return new Set(
    [...counts].filter(([key, count]) => count >= 3 && !/\d/.test(key)).map(([key]) => key),
  );
}

function bits<T>(allowed: readonly T[], all: readonly T[]): number {
  return all.reduce((sum, one, at) => sum + (allowed.includes(one) ? 2 ** at : 0), 0);
}
