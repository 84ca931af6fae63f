import { isCovered } from "../aggregate/breadth";
import type { Issue } from "../aggregate/issues";
import type { Report } from "../aggregate/reports";
import type { Citations } from "../document/citations";
import type { Block } from "../document/read-document";
import { isDrafted, untold, type Bearings } from "./bearings";
import type { Claim } from "./claims";

export interface Paragraph {
  readonly block: Block;
  readonly claims: readonly Claim[];
}

/** A paragraph of an old summary, and the issues on which it lacks a study or a verdict. */
export interface Outdated extends Paragraph {
  readonly gaps: readonly Gap[];
}

export interface Gap {
  /** It holds only the reports that the paragraph lacks. Absent where it lacks only a verdict. */
  readonly issue?: Issue;
  /** What the paragraph says on it. */
  readonly claims: readonly Claim[];
}

/** The reports of an issue that none of some claims gives. */
type Lacking = (issue: Issue, claims: readonly Claim[]) => Report[];

/** The paragraphs that must change, because they speak of an issue with a result that no sentence cites. */
export function outdatedAmong(
  paragraphs: readonly Paragraph[],
  issues: readonly Issue[],
  citations: Citations,
  bearings: Bearings,
): Outdated[] {
  const lacking: Lacking = (issue, claims) => untold(issue.reports, claims, citations);
  const spoken = issues
    .map((issue) => ({
      issue,
      said: paragraphs.map(({ claims }) => claims.filter((one) => bearings.speaksOf(one, issue))),
    }))
    .filter(({ said }) => said.some(({ length }) => length > 0));
  const withNews = spoken.flatMap(({ issue, said }) =>
    lacking(issue, said.flat()).length ? issue : [],
  );
  const parts = paragraphs.map(({ claims }) => bearings.partsIn(claims, withNews));
  const parted = new Set(parts.flat(2));
  const gapsByIssue = spoken
    .filter(
      ({ issue, said }) => withNews.includes(issue) || said.flat().some((one) => parted.has(one)),
    )
    .map(({ issue, said }) => gapsOn(issue, said, lacking));

  return paragraphs
    .map((paragraph, at) => {
      const gaps = gapsByIssue.flatMap((all) => all[at] ?? []);
      const unjudged = (parts[at] ?? []).filter(
        (part) => !gaps.some((gap) => gap.claims.some((claim) => part.includes(claim))),
      );
      return { ...paragraph, gaps: [...gaps, ...unjudged.map((claims) => ({ claims }))] };
    })
    .filter(({ gaps }) => gaps.length > 0);
}

/** For each paragraph's claims on an issue, their gap. News goes to the one that cites most. */
function gapsOn(
  issue: Issue,
  said: readonly (readonly Claim[])[],
  lacking: Lacking,
): (Gap | undefined)[] {
  const cites = (claims: readonly Claim[]): number =>
    claims.flatMap(({ sentence }) => sentence.labels).length;
  const [main] = said.filter(({ length }) => length > 0).sort((a, b) => cites(b) - cites(a));
  const lackedBy = (claims: readonly Claim[]): Report[] => {
    if (!claims.every(isDrafted)) return claims === main ? lacking(issue, said.flat()) : [];
    // A study on fish joins bullets on fatty and on fried fish. One verdict then needs them all,
    // and the other still needs all that is on its own kind.
    const exposures = claims.map(({ exposure }) => exposure);
    const outcomes = claims.map(({ outcome }) => outcome);
    return lacking(issue, claims).filter(
      (report) => claims === main || isCovered(report, exposures, outcomes),
    );
  };
  return said.map((claims) => {
    const reports = lackedBy(claims);
    return reports.length ? { issue: { ...issue, reports }, claims } : undefined;
  });
}
