import { wordKeys } from "../../studies/concepts/key";
import type { Relation, Study } from "../../studies/study";
import { contains, matches, within, type Span } from "../../text/span";
import type { Report } from "../aggregate/reports";
import { isLaboratory } from "../aggregate/subjects";
import { COMPARING, CONTROLLED, PEOPLE } from "../lexicon";
import {
  AT_BASELINE,
  BEAT_CONTROLS,
  CLAUSE_BREAK,
  FALLING,
  HEAD_TO_HEAD,
  HEDGED,
  NO_CHANGE,
  PARENTS,
  RISING,
  SHARED,
  SINCE_BASELINE,
  SUBGROUP,
  UNDONE,
} from "./lexicon";

const SURE = 0.8;
/** What a row needs where no word of its quote bears its direction out. */
const SURE_UNAIDED = 0.9;

/** Whether a report can be printed on its own word. A misread row makes a fluent and wrong sentence. */
export function isSound(report: Report): boolean {
  return (
    report.result !== "varied" &&
    report.rows.some(
      (row) =>
        row.confidence >= (isWorded(row) ? SURE : SURE_UNAIDED) &&
        !HEDGED.test(row.quote.text) &&
        isPlausible(row, report.study) &&
        hasClearComparison(report, row),
    )
  );
}

/** Whether a second, cruder reading of its quotes speaks against a report. */
export function seemsMisread({ rows, study }: Report): boolean {
  return !rows.some((row) => isPlausible(row, study));
}

function isPlausible(row: Relation, study: Study): boolean {
  const { confidence, quote, relation, trend } = row;
  if (AT_BASELINE.test(quote.text) || isAboutOthers(row, study)) return false;
  if (isLaboratory(study) && /\bin humans\b/.test(quote.text)) return false;
  if (relation === "unclear" ? BEAT_CONTROLS.test(quote.text) : isShared(quote)) return false;
  // A row that the writer entered or corrected has a confidence of 1.
  if (confidence === 1 || relation === "contain" || relation === "satisfy") return true;
  const { isDenied, way } = readingOf(row);
  const isBorneOut =
    relation === "unclear"
      ? (isDenied || !way) && (!trend || trend === way)
      : !isDenied &&
        (!way || relation === "control" || (relation === way && !UNDONE.test(quote.text)));
  return isBorneOut && isCredited(row, study);
}

/** The draft would name the study's participants, but the quote is about some of them, or their parents. */
function isAboutOthers(
  { exposure, outcome, quote }: Relation,
  { title, population }: Study,
): boolean {
  const who = population?.name ?? "";
  const opening = /^(?:In|Among) ([^,]{1,40}),/.exec(quote.text)?.[1] ?? "";
  const known = wordKeys(`${title} ${who} the all these this our participants patients subjects`);
  return (
    SUBGROUP.test(quote.text) ||
    (!!title && PEOPLE.test(opening) && wordKeys(opening).some((word) => !known.includes(word))) ||
    (PARENTS.test(quote.text) && !PARENTS.test(`${exposure.name} ${outcome.name} ${who}`))
  );
}

/** A change that the controls shared, or that is only a change since the start, is no result of the exposure. */
function isShared({ text }: Span): boolean {
  return SHARED.test(text) || (SINCE_BASELINE.test(text) && !CONTROLLED.test(text));
}

/** A quote must name the exposure, or compare groups. Groups that did not differ may both have been treated. */
function isCredited({ exposure, quote, relation }: Relation, { text }: Study): boolean {
  if (!exposure.inTitle && contains(quote, exposure)) return true;
  return relation === "unclear" ? CONTROLLED.test(text) : COMPARING.test(quote.text);
}

function isWorded(row: Relation): boolean {
  const { isDenied, way } = readingOf(row);
  return isDenied || !!way || row.relation === "control" || row.relation === "contain";
}

/** What the words around an outcome say. A verb governs the list that follows it, so one before counts for more. */
function readingOf({ outcome, quote }: Relation): { isDenied: boolean; way: Relation["trend"] } {
  const clause = clauseAt(quote, outcome.start);
  const [up = Infinity, down = Infinity] = [RISING, FALLING].map((words) =>
    Math.min(
      ...matches(clause, words).map(({ start, end }) =>
        start < outcome.start ? (outcome.start - end) / 4 : start - outcome.end,
      ),
    ),
  );
  const way = up < down ? "increase" : down < up ? "decrease" : undefined;
  return { isDenied: NO_CHANGE.test(clause.text), way };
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
