import { exposuresInLine, outcomesInLine } from "../aggregate/breadth";
import { byIssue, rivalOf, type Answer, type Issue } from "../aggregate/issues";
import type { Report } from "../aggregate/reports";
import type { Citations } from "../document/citations";
import { groupedBy, isAmong } from "../lists";
import type { Claim } from "./claims";

/** Ties an old summary's claims to the issues of the studies. */
export class Bearings {
  /** For a report, or a claim in a draft's words, the number of its group. */
  private readonly homes = new Map<Report | Claim, number>();
  private readonly homesOfIssues: ReadonlyMap<Issue, ReadonlySet<number | undefined>>;

  constructor(issues: readonly Issue[], claims: readonly Claim[]) {
    const all = [...issues.flatMap(({ reports }) => reports), ...claims.filter(isDrafted)];
    grouped(all).forEach((group, at) => group.forEach((one) => this.homes.set(one, at)));
    this.homesOfIssues = new Map(
      issues.map((issue) => [issue, new Set(issue.reports.map((one) => this.homes.get(one)))]),
    );
  }

  /** A draft's claim belongs where its row would. A person's belongs to each issue that it could mean. */
  speaksOf(claim: Claim, issue: Issue): boolean {
    return isDrafted(claim)
      ? !!this.homesOfIssues.get(issue)?.has(this.homes.get(claim))
      : issue.reports.some((report) => bearsOn(claim, report));
  }

  /**
   * The parts of what a paragraph took for one issue, where news on it makes several: "blood
   * pressure" stands with the diastolic one only until there is a systolic one.
   */
  partsIn(claims: readonly Claim[], withNews: readonly Issue[]): Claim[][] {
    return grouped(claims.filter(isDrafted))
      .filter((group) => group.some((claim) => withNews.some((one) => this.speaksOf(claim, one))))
      .map((group) => groupedBy(group, (claim) => String(this.homes.get(claim))))
      .filter((parts) => parts.length > 1)
      .flat();
  }
}

/** The reports that none of some claims gives. */
export function untold(
  reports: readonly Report[],
  claims: readonly Claim[],
  citations: Citations,
): Report[] {
  const citing = claims.map((claim) => ({
    claim,
    cites: isAmong(citations.studiesOf(claim.sentence.labels)),
  }));
  return reports.filter(
    (report) => !citing.some(({ claim, cites }) => cites(report.study) && bearsOn(claim, report)),
  );
}

/** Whether a claim is in a draft's words, and so names just what its studies do. */
export function isDrafted({ sentence }: Claim): boolean {
  return !!sentence.statement;
}

function grouped<T extends Report | Claim>(all: readonly T[]): T[][] {
  const answerOf = (one: Report | Claim): Answer =>
    "result" in one ? one : { ...one, result: one.relation };
  const answers = all.map((one) => ({ ...answerOf(one), one }));
  return byIssue(answers).map((group) => group.map(({ one }) => one));
}

function bearsOn(claim: Claim, report: Report): boolean {
  return (
    (claim.relation === "contain") === (report.result === "contain") &&
    outcomesInLine(claim.outcome, report.outcome) &&
    exposuresInLine(claim.exposure, report.exposure) &&
    // A person seldom says what a thing was compared with.
    (!isDrafted(claim) || rivalOf(claim) === rivalOf(report))
  );
}
