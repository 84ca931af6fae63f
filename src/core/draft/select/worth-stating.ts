import { wordKeys } from "../../studies/concepts/key";
import type { Study } from "../../studies/study";
import { judged } from "../aggregate/aggregate";
import { withoutForm } from "../aggregate/breadth";
import type { Issue } from "../aggregate/issues";
import { studiesOf, type Report } from "../aggregate/reports";
import { designOf, isLaboratory, peopleOf } from "../aggregate/subjects";
import { DISEASE } from "../lexicon";
import { groupedBy, unique } from "../lists";
import { isChance } from "../plan/name-pair";
import { CRYPTIC, FAMILIAR, FRAGMENT, MATTERS, SIDE_EFFECTS, TECHNICAL, VAGUE } from "./lexicon";
import { isMain, prominence } from "./prominence";
import { isSound, seemsMisread } from "./sound";

/** The confidence that a row needs where several studies report on its pair. */
const SURE_COMPARED = 0.6;
/** With this many studies in people to report on, a lone animal study, cell study or narrative review is left out. */
const ENOUGH_IN_PEOPLE = 3;

/**
 * The issues that a draft may raise unasked: main outcomes that were surely read and can be worded.
 * Each test gives way where nothing would pass it.
 */
export function worthStating(issues: readonly Issue[]): readonly Issue[] {
  const tests: ((issue: Issue) => boolean)[] = [
    ({ exposure, outcome }) => !FRAGMENT.test(exposure) && !VAGUE.test(outcome),
    (issue) => !isUptake(issue),
    // What a food contains is mostly an abstract's background.
    ({ reports }) => reports[0]?.result !== "contain",
    ({ reports }) => isRead(reports),
    ({ reports }) => isCompared(reports) || reports.every(isPlain),
    ({ reports }) => reports.some(isWordable),
    ({ reports }) => isCompared(reports) || reports.some(matters),
    // A reader must be told what kind of study it was, or in whom.
    ({ reports }) => isCompared(reports) || reports.some(({ study }) => isDescribed(study)),
  ];
  const worthy = withoutStrayNulls(
    tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), issues),
  );
  const inPeople = ({ reports }: Issue): Report[] =>
    reports.filter(({ study }) => !isLaboratory(study) && study.design !== "review");
  return studiesOf(worthy.flatMap(inPeople)).length < ENOUGH_IN_PEOPLE
    ? worthy
    : worthy.filter((issue) => inPeople(issue).length > 0 || isCompared(issue.reports));
}

function isCompared(reports: readonly Report[]): boolean {
  return studiesOf(reports).length > 1;
}

/** A comparison needs two studies that are not misread, or it may print a conflict that is none. */
function isRead(reports: readonly Report[]): boolean {
  const deciding = judged(reports);
  if (!isCompared(deciding)) return deciding.every(isSound) && !contradictsItself(deciding);
  const likely = deciding.filter((report) => !seemsMisread(report));
  return (
    isCompared(likely) &&
    likely.some(({ rows }) => rows.some((row) => row.confidence >= SURE_COMPARED))
  );
}

/** Under two names for one thing, a study's different analyses read as nonsense. */
function contradictsItself(reports: readonly Report[]): boolean {
  return groupedBy(reports, ({ outcome }) => outcome).some(
    (own) => unique(own.map(({ result }) => result === "unclear")).length > 1,
  );
}

/** That zinc raises zinc levels only shows that it was taken. */
function isUptake({ exposure, outcome }: Issue): boolean {
  const [given, found] = [withoutForm(exposure), outcome];
  const holds = (long: string, short: string): boolean =>
    `${wordKeys(long).join(" ")} `.includes(`${wordKeys(short).join(" ")} `);
  return (holds(found, given) || holds(given, found)) && !/ficiency/.test(outcome);
}

/** A study's null result on a side outcome would misrepresent it, if nothing else of it were said. */
function withoutStrayNulls(issues: readonly Issue[]): readonly Issue[] {
  const isStray = ({ reports }: Issue): boolean =>
    !isCompared(reports) &&
    reports.every((one) => one.result === "unclear" && (!isMain(one) || isOnSafety(one)));
  const told = new Set(studiesOf(issues.flatMap((issue) => (isStray(issue) ? [] : issue.reports))));
  return told.size
    ? issues.filter(({ reports }) => reports.some(({ study }) => told.has(study)))
    : issues;
}

function isOnSafety({ rows }: Report): boolean {
  return rows.every(({ quote }) => SIDE_EFFECTS.test(quote.text));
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
