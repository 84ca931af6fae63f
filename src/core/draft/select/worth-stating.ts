import type { Study } from "../../studies/study";
import type { Issue } from "../aggregate/issues";
import { studiesOf, type Report } from "../aggregate/reports";
import { designOf, isLaboratory, peopleOf } from "../aggregate/subjects";
import { DISEASE } from "../lexicon";
import { isChance } from "../plan/name-pair";
import { CRYPTIC, FAMILIAR, FRAGMENT, MATTERS, TECHNICAL, VAGUE } from "./lexicon";
import { isMain, prominence } from "./prominence";
import { isSound } from "./sound";

/** The confidence that each of two studies needs, where they bear one another's reading out. */
const SURE_COMPARED = 0.6;
/** With this many studies in people to report on, a lone animal or cell study is left out. */
const ENOUGH_IN_PEOPLE = 3;

/**
 * The issues that a draft may raise unasked: main outcomes that were surely read and can be worded.
 * Each test gives way where nothing would pass it.
 */
export function worthStating(issues: readonly Issue[]): readonly Issue[] {
  const tests: ((issue: Issue) => boolean)[] = [
    ({ exposure, outcome }) => !FRAGMENT.test(exposure) && !VAGUE.test(outcome),
    // What a food contains is mostly an abstract's background.
    ({ reports }) => reports[0]?.result !== "contain",
    ({ reports }) => isRead(reports),
    ({ reports }) => isCompared(reports) || reports.every(isPlain),
    ({ reports }) => reports.some(isWordable),
    ({ reports }) => isCompared(reports) || reports.some(matters),
    // A reader must be told what kind of study it was, or in whom.
    ({ reports }) => isCompared(reports) || reports.some(({ study }) => isDescribed(study)),
  ];
  const worthy = tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), issues);
  const inPeople = ({ reports }: Issue): Report[] =>
    reports.filter(({ study }) => !isLaboratory(study));
  return studiesOf(worthy.flatMap(inPeople)).length < ENOUGH_IN_PEOPLE
    ? worthy
    : worthy.filter((issue) => inPeople(issue).length > 0 || isCompared(issue.reports));
}

function isCompared(reports: readonly Report[]): boolean {
  return studiesOf(reports).length > 1;
}

function isRead(reports: readonly Report[]): boolean {
  if (!isCompared(reports)) return reports.every(isSound);
  const likely = reports.filter(({ rows }) => rows.some((row) => row.confidence >= SURE_COMPARED));
  return isCompared(likely) || reports.some(isSound);
}

function isDescribed(study: Study): boolean {
  return designOf(study) !== "unknown" || !!peopleOf(study);
}

/** An abstract's own shorthand means nothing outside it. */
function isPlain({ exposure, outcome, comparator = "" }: Report): boolean {
  return ![exposure, outcome, comparator].some((name) => CRYPTIC.test(name.replace(FAMILIAR, "")));
}

/** "Reduced COVID-19" leaves open whether fewer fell ill, or the ill did better. */
function isWordable(report: Report): boolean {
  const { outcome, study, result } = report;
  return !DISEASE.test(outcome) || isChance(report) || result === "unclear" || isLaboratory(study);
}

function matters(report: Report): boolean {
  if (TECHNICAL.test(report.outcome)) return prominence(report, "title") > 0.6;
  const isEvent = isChance(report) && report.result !== "unclear";
  return isMain(report) || MATTERS.test(report.outcome) || isEvent;
}
