import { conflictOf, doubts, type Conflict } from "../conflict";
import type { Design, Relation, Study } from "../study";

/** A review repeats primary studies, and animals are not people, so none is counted with another. */
export const GROUPS = ["human", "laboratory", "review", "unknown"] as const;
export type Group = (typeof GROUPS)[number];

export const GROUP_OF: Readonly<Record<Design, Group>> = {
  "randomized-trial": "human",
  observational: "human",
  "other-human": "human",
  "case-report": "human",
  "systematic-review": "review",
  review: "review",
  animal: "laboratory",
  "in-vitro": "laboratory",
  protocol: "unknown",
  unknown: "unknown",
};

/** What one study found on a pair. "other" is control, satisfy or contain, which have no direction. */
export const VERDICTS = ["increase", "decrease", "unclear", "mixed", "other"] as const;
export type Verdict = (typeof VERDICTS)[number];

export type { Conflict };

export interface PairName {
  readonly exposure: string;
  readonly outcome: string;
}

export interface Pair extends PairName {
  readonly studies: number;
  readonly counts: Readonly<Record<Group, Readonly<Record<Verdict, number>>>>;
  readonly conflict?: Conflict;
}

/** A row for each exposure and outcome, the most studied first. Each study counts once in a row. */
export function overview(studies: readonly Study[]): Pair[] {
  const pairs = new Map<string, { exposure: string; outcome: string; reports: Report[] }>();
  for (const { design, findings } of studies) {
    const reports = new Map<string, Report>();
    for (const finding of findings) {
      const names = { exposure: finding.exposure.name, outcome: finding.outcome.name };
      const key = pairKey(names);
      const report = reports.get(key) ?? { group: GROUP_OF[design], findings: [] };
      const pair = pairs.get(key) ?? { ...names, reports: [] };
      if (!reports.has(key)) pair.reports.push(report);
      report.findings.push(finding);
      reports.set(key, report);
      pairs.set(key, pair);
    }
  }
  return [...pairs.values()]
    .map(({ reports, ...names }) => ({ ...names, ...tally(names.outcome, reports) }))
    .sort((a, b) => b.studies - a.studies);
}

export function pairKey({ exposure, outcome }: PairName): string {
  return `${exposure}\0${outcome}`;
}

/** All that one study says on one pair. */
interface Report {
  readonly group: Group;
  readonly findings: Relation[];
}

function tally(
  outcome: string,
  reports: readonly Report[],
): Pick<Pair, "studies" | "counts" | "conflict"> {
  const none = (): Record<Verdict, number> => ({
    increase: 0,
    decrease: 0,
    unclear: 0,
    mixed: 0,
    other: 0,
  });
  const counts = { human: none(), laboratory: none(), review: none(), unknown: none() };
  for (const report of reports) counts[report.group][verdictOf(report)]++;
  const conflicts =
    reports.length > 1
      ? GROUPS.map((group) =>
          conflictOf(
            outcome,
            reports.filter((report) => report.group === group).map(({ findings }) => findings),
          ),
        )
      : [];
  const conflict = conflicts.includes("opposite") ? "opposite" : conflicts.find(Boolean);
  return { studies: reports.length, counts, conflict };
}

function verdictOf({ findings }: Report): Verdict {
  const [up, down] = (["increase", "decrease"] as const).map((way) => finds(findings, way));
  if (!up && !down) return finds(findings, "unclear") ? "unclear" : "other";
  const way = up ? "increase" : "decrease";
  return (up && down) || doubts(findings, way) ? "mixed" : way;
}

function finds(findings: readonly Relation[], kind: Relation["relation"]): boolean {
  return findings.some(({ relation }) => relation === kind);
}
