import { byPosition, matches, overlaps, type Span } from "../span";
import type { Word } from "../words";
import { findDates, findTimes } from "./dates";
import { findQuantities } from "./quantities";
import { ORDINAL } from "./units";
import type { Score, Value } from "./value";

const SCORE =
  /(?<![\w.,$£€\u2010-\u2013-])\d{1,3}[-\u2010-\u2013]\d{1,3}(?![\w\u2010-\u2013-]|[.,]\d)/g;

/** Every reading of every number, date, time and score in a sentence, in order. */
export function findValues(sentence: Span, words: readonly Word[]): Value[] {
  const moments = [...findDates(sentence), ...findTimes(sentence)];
  const quantities = findQuantities(sentence, words);
  const measures = quantities.filter(({ unit }) => unit && unit !== ORDINAL);
  // "2000" alone is a year or a count; "2000 mg" is no year.
  const isYear = (value: Value): boolean => value.kind === "date" && /^\d+$/.test(value.text);
  const kept = moments.filter(
    (m) => !isYear(m) || !measures.some((measure) => overlaps(measure, m)),
  );
  const scores = matches(sentence, SCORE)
    .filter((span) => ![...kept, ...measures].some((other) => overlaps(other, span)))
    .map(toScore);
  const amounts = quantities.filter(
    (q) => !kept.some((moment) => overlaps(moment, q) && !isYear(moment)),
  );
  return [...kept, ...scores, ...amounts].sort(byPosition);
}

function toScore(span: Span): Score {
  const [first = 0, second = 0] = span.text.split(/\D/).map(Number);
  return { ...span, kind: "score", points: [first, second] };
}
