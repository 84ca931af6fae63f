import type { Relation, Study } from "../../studies/study";
import { contains, matches, within, type Span } from "../../text/span";
import type { Report } from "../aggregate/reports";
import { COMPARING, CONTROLLED, PEOPLE } from "../lexicon";
import {
  AT_BASELINE,
  CLAUSE_BREAK,
  FALLING,
  HEAD_TO_HEAD,
  HEDGED,
  NO_CHANGE,
  RISING,
  SHARED,
  SINCE_BASELINE,
  SUBGROUP,
} from "./lexicon";

const SURE = 0.8;
/** What a row needs where no word of its quote bears its direction out. */
const SURE_UNAIDED = 0.9;

/**
 * Whether a report can be printed on its own word. The extractor's reading must agree with a second,
 * cruder one, because a misread row makes a fluent and wrong sentence.
 */
export function isSound(report: Report): boolean {
  return report.rows.some(
    (row) =>
      // A row that the writer entered has a confidence of 1.
      row.confidence === 1 ||
      (row.confidence >= SURE &&
        report.result !== "varied" &&
        isOwnResult(row, report.study) &&
        isBorneOut(row) &&
        hasClearComparison(report, row)),
  );
}

/** A change is credited to an exposure only by a quote that names it, or that compares groups. */
function isOwnResult({ exposure, quote, relation }: Relation, { text }: Study): boolean {
  if ([HEDGED, AT_BASELINE, SUBGROUP].some((words) => words.test(quote.text))) return false;
  const isNamed = !exposure.inTitle && contains(quote, exposure);
  // Groups that did not differ may both have been treated.
  if (relation === "unclear") return isNamed || CONTROLLED.test(text);
  if (SINCE_BASELINE.test(quote.text) && !CONTROLLED.test(quote.text)) return false;
  return !SHARED.test(quote.text) && (isNamed || COMPARING.test(quote.text));
}

function isBorneOut({ outcome, quote, relation, confidence }: Relation): boolean {
  if (relation === "contain" || relation === "satisfy") return true;
  const clause = clauseAt(quote, outcome.start);
  const [rises, falls] = [matches(clause, RISING), matches(clause, FALLING)];
  if (NO_CHANGE.test(clause.text)) return relation === "unclear";
  if (rises.length + falls.length === 0 || relation === "control")
    return relation === "control" || confidence >= SURE_UNAIDED;
  // A verb governs the list that follows it, so the last one before the outcome is likelier than the next.
  const distance = (words: readonly Span[]): number =>
    Math.min(
      ...words.map(({ start, end }) =>
        start < outcome.start ? (outcome.start - end) / 4 : start - outcome.end,
      ),
    );
  return relation === (distance(rises) < distance(falls) ? "increase" : "decrease");
}

function clauseAt(quote: Span, offset: number): Span {
  const breaks = matches(quote, CLAUSE_BREAK).map(({ start }) => start);
  const start = breaks.findLast((at) => at <= offset) ?? quote.start;
  const end = breaks.find((at) => at > offset) ?? quote.end;
  return within(quote, { start, end });
}

/** A reader takes an unnamed comparator for a placebo, and "compared with migraine" names a group's condition. */
function hasClearComparison({ comparator, study }: Report, row: Relation): boolean {
  if (comparator) return !PEOPLE.test(comparator) && !study.population?.name.includes(comparator);
  return !!row.comparator || !isHeadToHead(study);
}

function isHeadToHead({ title, text, design }: Study): boolean {
  return design === "randomized-trial" && HEAD_TO_HEAD.test(title) && !CONTROLLED.test(text);
}
