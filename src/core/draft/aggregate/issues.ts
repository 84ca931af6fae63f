import type { Relation, Study } from "../../studies/study";
import { ALONE, USUAL_CARE } from "../lexicon";
import { groupedBy, unique } from "../lists";
import {
  exposureLineage,
  isUnder,
  keyOf,
  outcomeLineage,
  withoutForm,
  type Lineage,
} from "./breadth";
import { reportsOf, type Report } from "./reports";

/** One question, and every study's answer to it. Each report keeps its own names. */
export interface Issue {
  /** Those of its rows. */
  readonly keys: readonly string[];
  /** The broadest, without the words for its form: "garlic" for garlic powder too. */
  readonly exposure: string;
  /** The broadest. */
  readonly outcome: string;
  readonly reports: readonly Report[];
}

export type Answer = Pick<Report, "exposure" | "outcome" | "comparator" | "result">;

/**
 * The issues that studies report on. A result on fatty fish joins one on fish, and one on chronic
 * pain joins one on pain. Fatty and fried fish never meet on their own.
 */
export function issuesOf(studies: readonly Study[]): Issue[] {
  const reports = studies.flatMap(reportsOf);
  const places = new Map(reports.map((report, at) => [report, at]));
  const place = ({ reports: [first] }: Issue): number => (first && places.get(first)) ?? 0;
  return byIssue(reports)
    .map(issueOf)
    .sort((a, b) => place(a) - place(b));
}

/** Results in groups that each answer one question. */
export function byIssue<T extends Answer>(answers: readonly T[]): T[][] {
  return groupedBy(answers, familyOf).flatMap(split);
}

/** Names the pair of a row. Pins and exclusions are kept by it. */
export function issueKey({ exposure, outcome, relation }: Relation): string {
  const kind = relation === "contain" ? " (content)" : "";
  return `${withoutForm(exposure.name)} → ${outcome.name}${kind}`.toLowerCase();
}

export function isIssueKey(name: string): boolean {
  return name.includes(" → ");
}

/**
 * The treatment that an exposure was set against, if any. Doing as well as a drug does not oppose
 * doing better than a placebo, so each rival makes an issue of its own.
 */
export function rivalOf({ exposure, comparator }: Pick<Report, "exposure" | "comparator">): string {
  if (!comparator || USUAL_CARE.test(comparator)) return "";
  const { root } = exposureLineage(comparator.replace(ALONE, ""));
  const parts = exposureLineage(exposure).root.split("+");
  const isAddedTo = ALONE.test(comparator) || (parts.length > 1 && parts.includes(root));
  return isAddedTo ? "" : root;
}

function familyOf(report: Answer): string {
  const roots = [exposureLineage(report.exposure).root, outcomeLineage(report.outcome).root];
  return [...roots, rivalOf(report), report.result === "contain"].join("\n");
}

function split<T extends Answer>(reports: readonly T[]): T[][] {
  const parts = underBroadest(reports, ({ outcome }) => outcomeLineage(outcome))
    .flatMap((part) => underBroadest(part, ({ exposure }) => exposureLineage(exposure)))
    .flatMap(byPressure);
  return parts.length > 1 ? parts.flatMap(split) : parts;
}

function underBroadest<T>(reports: readonly T[], lineageOf: (report: T) => Lineage): T[][] {
  const lineages = unique(reports.map(lineageOf)).sort(byBreadth);
  return groupedBy(reports, (report) => {
    const own = lineageOf(report);
    return keyOf(lineages.find((other) => isUnder(own, other)) ?? own);
  });
}

/** Trials give both pressures, and each needs its own verdict. Plain "blood pressure" goes with the systolic one. */
function byPressure<T extends Answer>(reports: T[]): T[][] {
  const has = (kind: string, { outcome }: Answer): boolean =>
    outcomeLineage(outcome).kinds.includes(kind);
  return reports.some((report) => has("systolic", report))
    ? groupedBy(reports, (report) => String(has("diastolic", report)))
    : [reports];
}

export function issueOf(reports: readonly Report[]): Issue {
  const broadest = (side: "exposure" | "outcome", lineageOf: (name: string) => Lineage): string =>
    reports
      .map((report) => report[side])
      .sort((a, b) => byBreadth(lineageOf(a), lineageOf(b)))[0] ?? "";
  return {
    keys: unique(reports.flatMap(({ rows }) => rows.map(issueKey))),
    exposure: withoutForm(broadest("exposure", exposureLineage)),
    outcome: broadest("outcome", outcomeLineage),
    reports,
  };
}

function byBreadth(a: Lineage, b: Lineage): number {
  return a.kinds.length - b.kinds.length;
}
