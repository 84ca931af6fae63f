import { wordKeys } from "../../studies/concepts/key";
import { doubts } from "../../studies/conflict";
import type { Relation, Study } from "../../studies/study";
import { ALONE, COMPARING, CONTROLLED, CORRELATED, HARM, INERT, MEASURED, PART } from "../lexicon";
import { groupedBy, unique } from "../lists";
import type { Result } from "../realize/wording";
import { exposuresInLine, outcomeLineage, outcomesInLine } from "./breadth";
import { designOf, isLaboratory } from "./subjects";

/** All that one study says on one comparison. */
export interface Report {
  readonly study: Study;
  readonly exposure: string;
  readonly outcome: string;
  /** Not one that a reader takes for granted, such as a placebo. */
  readonly comparator?: string;
  readonly rows: readonly Relation[];
  readonly result: Result;
  /** Otherwise it shows an association. */
  readonly isCausal: boolean;
  /** Some of its analyses found no clear difference. */
  readonly isPartial: boolean;
  readonly trend?: Relation["trend"];
}

const DOUBTFUL = 0.6;

/** What a study found, each thing once. A protocol or a retracted study reports nothing. */
export function reportsOf(study: Study): Report[] {
  if (study.design === "protocol" || study.retracted) return [];
  const reports = groupedBy(study.findings, (row) =>
    [
      row.exposure.name,
      row.outcome.name.toLowerCase(),
      row.relation === "contain",
      comparatorOf(row, study),
    ].join("\n"),
  ).map((rows) => reportOf(study, withoutDoubtful(rows)));
  return groupedBy(reports, ({ outcome }) => outcomeLineage(outcome).root).flatMap(withoutRepeats);
}

export function studiesOf(reports: readonly Report[]): Study[] {
  return unique(reports.map(({ study }) => study));
}

export function reportOf(study: Study, rows: readonly [Relation, ...Relation[]]): Report {
  const kinds = new Set(rows.map(relationOf));
  const clearest = (["increase", "decrease", "control", "satisfy", "contain"] as const).find(
    (kind) => kinds.has(kind),
  );
  const result =
    kinds.has("increase") && kinds.has("decrease") ? "varied" : (clearest ?? "unclear");
  const way = result === "increase" || result === "decrease" ? result : undefined;
  const trends = unique(rows.map(({ trend }) => trend));
  return {
    study,
    exposure: rows[0].exposure.name,
    outcome: rows[0].outcome.name,
    comparator: comparatorOf(rows[0], study),
    rows,
    result,
    isCausal: result === "contain" || rows.some((row) => isExperiment(row, study)),
    isPartial: result !== "unclear" && result !== "varied" && doubts(rows, way),
    trend: result === "unclear" && trends.length === 1 ? trends[0] : undefined,
  };
}

/** To improve mortality is to lower it. */
export function relationOf({ relation, outcome }: Relation): Relation["relation"] {
  return relation === "control" && HARM.test(outcome.name) ? "decrease" : relation;
}

/** A trial's correlations were not randomized. */
function isExperiment({ exposure, quote }: Relation, study: Study): boolean {
  if (!isLaboratory(study) && designOf(study) !== "randomized-trial") return false;
  const isObserved =
    /\bassociat/i.test(quote.text) && !!study.title && !isInTitle(exposure.name, study);
  return !isObserved && !MEASURED.test(exposure.name) && !CORRELATED.test(quote.text);
}

/** In a study with no control group, "more than in the other group" is against the rival that other rows name. */
function comparatorOf(row: Relation, { text, findings }: Study): string | undefined {
  const named = ({ comparator }: Relation): string[] =>
    comparator && !INERT.test(`${comparator.name} ${comparator.text}`) ? [comparator.name] : [];
  if (row.comparator || row.relation === "contain") return named(row)[0];
  const [rival, other] = unique(
    findings.filter(({ exposure }) => exposure.name === row.exposure.name).flatMap(named),
  );
  return rival && !other && COMPARING.test(row.quote.text) && !CONTROLLED.test(text)
    ? rival
    : undefined;
}

/** A doubtful row does not qualify what the same study surely found. */
function withoutDoubtful(
  rows: readonly [Relation, ...Relation[]],
): readonly [Relation, ...Relation[]] {
  const [first, ...others] = rows.filter(({ confidence }) => confidence >= DOUBTFUL);
  return first ? [first, ...others] : rows;
}

/** An abstract often gives one result twice, once more loosely: systolic pressure, and then "blood pressure". */
function withoutRepeats(reports: Report[]): Report[] {
  if (reports.length < 2) return reports;
  const kept: Report[] = [];
  for (const report of reports.toSorted((a, b) => precision(b) - precision(a))) {
    const at = kept.findIndex((other) => repeats(report, other));
    const other = kept[at];
    if (other) kept[at] = { ...other, rows: [...other.rows, ...report.rows] };
    else kept.push(report);
  }
  const place = ({ study, rows: [row] }: Report): number => (row ? study.findings.indexOf(row) : 0);
  return kept.sort((a, b) => place(a) - place(b));
}

/** "Systolic" leads the plain outcome, and that leads "severe"; then a named comparator, then the exposure as the title has it, or else the broadest. */
function precision({ exposure, outcome, comparator, study }: Report): number {
  const kinds = outcomeLineage(outcome).kinds.length;
  const words = Math.min(wordKeys(exposure).length, 9);
  return (
    100 * (PART.test(outcome) ? kinds : -kinds) +
    (comparator ? 20 : 0) +
    (isInTitle(exposure, study) ? words : -words)
  );
}

function repeats(report: Report, kept: Report): boolean {
  const isSameWay =
    report.result === kept.result ||
    (report.result === "control" && (kept.result === "increase" || kept.result === "decrease"));
  const [own, other] = [report, kept].map(({ comparator }) => comparator?.replace(ALONE, ""));
  const isSameComparison = own === other || report.rows.every((row) => !row.comparator);
  return (
    isSameWay &&
    isSameComparison &&
    outcomesInLine(report.outcome, kept.outcome) &&
    exposuresInLine(report.exposure, kept.exposure)
  );
}

function isInTitle(name: string, { title }: Study): boolean {
  const words = wordKeys(title);
  return wordKeys(name).every((word) => words.includes(word));
}
