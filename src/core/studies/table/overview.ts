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

/** Opposite results, or an effect beside no clear change. */
export type Conflict = "opposite" | "partial";

export interface Pair {
  readonly exposure: string;
  readonly outcome: string;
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
    .map(({ reports, ...names }) => ({ ...names, ...tally(reports) }))
    .sort((a, b) => b.studies - a.studies);
}

export function pairKey({ exposure, outcome }: Pick<Pair, "exposure" | "outcome">): string {
  return `${exposure}\0${outcome}`;
}

/** All that one study says on one pair. */
interface Report {
  readonly group: Group;
  readonly findings: Relation[];
}

function tally(reports: readonly Report[]): Pick<Pair, "studies" | "counts" | "conflict"> {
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
      ? GROUPS.map((group) => conflictOf(reports.filter((report) => report.group === group)))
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

/** Only between studies: one study's own mixed results are no conflict. */
function conflictOf(reports: readonly Report[]): Conflict | undefined {
  const where = (test: (findings: Relation[]) => boolean): Report[] =>
    reports.filter(({ findings }) => test(findings));
  const apart = (a: Report[], b: Report[]): boolean =>
    a.some((one) => b.some((other) => one !== other));
  const ups = where((findings) => finds(findings, "increase"));
  const downs = where((findings) => finds(findings, "decrease"));
  if (apart(ups, downs)) return "opposite";
  const doubting = (way: Way): Report[] => where((findings) => doubts(findings, way));
  return apart(ups, doubting("increase")) || apart(downs, doubting("decrease"))
    ? "partial"
    : undefined;
}

type Way = NonNullable<Relation["trend"]>;

function finds(findings: readonly Relation[], kind: Relation["relation"]): boolean {
  return findings.some(({ relation }) => relation === kind);
}

/** A non-significant result in the same direction does not oppose a significant one. */
function doubts(findings: readonly Relation[], way: Way): boolean {
  return findings.some(({ relation, trend }) => relation === "unclear" && trend !== way);
}
