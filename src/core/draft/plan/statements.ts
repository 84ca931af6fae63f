import { studiesOf, type Report } from "../aggregate/reports";
import { designOf, isLaboratory, isReview } from "../aggregate/subjects";
import { groupedBy } from "../lists";
import { withArticle } from "../phrases";
import type { Statement } from "../realize/wording";
import { measuredExposure, namedExposure, namedOutcomes } from "./name-pair";

/** Reports that one sentence can state: one result, from studies of one standing. */
export type Group = readonly [Report, ...Report[]];

/** Kinds of study that are never named in one breath, the strongest first. */
const STANDINGS = ["trial", "review", "other", "laboratory"] as const;

/** Each side of an issue stays together, and the side with the strongest studies leads. */
export function groupsOf(reports: readonly Report[]): Group[] {
  const alike = (report: Report): string => {
    const { exposure, result, comparator, isPartial, trend, isCausal } = report;
    return [standingOf(report), exposure, result, comparator, isPartial, trend, isCausal].join(
      "\n",
    );
  };
  const ofOneOutcome = groupedBy(reports, (report) => `${alike(report)}\n${report.outcome}`);
  const groups = groupedBy(ofOneOutcome, (group) =>
    [alike(group[0]), ...group.map(({ study }) => study.id)].join("\n"),
  )
    .map((merged) => merged.flat() as unknown as Group)
    .sort(byStrength);
  return groupedBy(groups, ([{ result }]) => result).flat();
}

/** What a group says, but for how its studies are named. */
export function statementOf(group: Group): Required<Omit<Statement, "studies">> {
  const [{ result, comparator, isPartial, trend, isCausal }] = group;
  const riders = [
    comparator && ` compared with ${namedExposure(comparator)}`,
    isPartial && ", though not in every analysis",
    trend && `, though the results leaned towards ${withArticle(trend)}`,
  ];
  return {
    result,
    isCausal,
    pair: { exposure: measuredExposure(group), outcome: namedOutcomes(group) },
    rider: riders.filter(Boolean).join(""),
  };
}

/** The comparator as a rider prints it. */
export function comparatorIn(rider: string): string | undefined {
  return /^ compared with (.+?)(?:, though |$)/.exec(rider)?.[1];
}

function byStrength(a: Group, b: Group): number {
  const rank = ([report]: Group): number => STANDINGS.indexOf(standingOf(report));
  const isUnclear = ([{ result }]: Group): number => Number(result === "unclear");
  return (
    rank(a) - rank(b) || studiesOf(b).length - studiesOf(a).length || isUnclear(a) - isUnclear(b)
  );
}

function standingOf({ study }: Report): (typeof STANDINGS)[number] {
  if (isLaboratory(study)) return "laboratory";
  if (isReview(study)) return "review";
  return designOf(study) === "randomized-trial" ? "trial" : "other";
}
