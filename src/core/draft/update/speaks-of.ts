import { exposuresInLine, outcomesInLine } from "../aggregate/breadth";
import { rivalOf, type Issue } from "../aggregate/issues";
import type { Report } from "../aggregate/reports";
import type { Citations } from "../document/citations";
import { escaped } from "../phrases";
import type { Claim } from "./claims";

/** Whether a claim belongs to an issue. */
export type SpeaksOf = (claim: Claim, issue: Issue) => boolean;

/** A draft's claim belongs to the issue that holds its row. Any other belongs to each that it could mean. */
export function speakingOf(issues: readonly Issue[], citations: Citations): SpeaksOf {
  const homes = new Map<Claim, Issue | undefined>();
  const holds = (claim: Claim, { reports }: Issue): boolean =>
    reports.some(
      (report) =>
        escaped(report.exposure) === escaped(claim.exposure) &&
        escaped(report.outcome) === escaped(claim.outcome) &&
        tells(claim, report, citations),
    );
  return (claim, issue) => {
    if (!homes.has(claim))
      homes.set(claim, claim.sentence.statement && issues.find((one) => holds(claim, one)));
    const home = homes.get(claim);
    return home ? home === issue : issue.reports.some((report) => bearsOn(claim, report));
  };
}

/** Whether a claim already gives a study's result. */
export function tells(claim: Claim, report: Report, citations: Citations): boolean {
  return (
    claim.sentence.labels.some((label) => citations.studyOf(label) === report.study) &&
    bearsOn(claim, report)
  );
}

function bearsOn(claim: Claim, report: Report): boolean {
  return (
    (claim.relation === "contain") === (report.result === "contain") &&
    outcomesInLine(claim.outcome, report.outcome) &&
    exposuresInLine(claim.exposure, report.exposure) &&
    // A person seldom says what a thing was compared with.
    (!claim.sentence.statement || rivalOf(claim) === rivalOf(report))
  );
}
