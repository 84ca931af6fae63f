import { conceptKey } from "../../studies/concepts/key";
import { doubts } from "../../studies/conflict";
import type { Relation, Study } from "../../studies/study";
import { FORM, INERT } from "../lexicon";
import { groupedBy, unique } from "../lists";
import type { Result } from "../realize/wording";

/** One question, and every study's answer to it. */
export interface Issue {
  readonly key: string;
  /** Without the words for its form: "garlic" for garlic powder too. */
  readonly exposure: string;
  readonly outcome: string;
  readonly reports: readonly Report[];
}

/** All that one study says on one comparison. */
export interface Report {
  readonly study: Study;
  readonly exposure: string;
  readonly outcome: string;
  /** Only one that is a treatment in its own right. */
  readonly comparator?: string;
  readonly rows: readonly Relation[];
  readonly result: Result;
  /** Some of its analyses found no clear difference. */
  readonly isPartial: boolean;
  readonly trend?: Relation["trend"];
}

const DOUBTFUL = 0.6;

/** The issues that studies report on. A protocol or a retracted study reports nothing. */
export function issuesOf(studies: readonly Study[]): Issue[] {
  const reports = studies
    .filter(({ design, retracted }) => design !== "protocol" && !retracted)
    .flatMap((study) =>
      groupedBy(
        study.findings,
        (row) => `${issueKey(row)}\n${row.exposure.name}\n${activeComparator(row) ?? ""}`,
      ).map((rows) => ({ key: issueKey(rows[0]), report: reportOf(study, withoutDoubtful(rows)) })),
    );
  return groupedBy(reports, ({ key }) => key).map((group) => ({
    key: group[0].key,
    exposure: withoutForm(group[0].report.exposure),
    outcome: group[0].report.outcome,
    reports: group.map(({ report }) => report),
  }));
}

/** Names the issue of a row. Pins and exclusions are kept by it. */
export function issueKey({ exposure, outcome, relation }: Relation): string {
  const kind = relation === "contain" ? " (content)" : "";
  return `${withoutForm(exposure.name)} → ${outcome.name}${kind}`.toLowerCase();
}

export function isIssueKey(name: string): boolean {
  return name.includes(" → ");
}

export function withoutForm(exposure: string): string {
  const rest = exposure.replace(FORM, "").replace(/ +/g, " ").trim();
  // "Oral contraceptives" has a form; "dietary treatment" and "extract of olive" are more than one.
  return /^[\p{L}\d].*[\p{L}\d)]$/u.test(rest) && !/^(?:of|with|and) | (?:of|with|and)$/.test(rest)
    ? rest
    : exposure;
}

export function sameExposure(a: string, b: string): boolean {
  return conceptKey(withoutForm(a)) === conceptKey(withoutForm(b));
}

export function studiesOf(reports: readonly Report[]): Study[] {
  return unique(reports.map(({ study }) => study));
}

export function reportOf(study: Study, rows: readonly [Relation, ...Relation[]]): Report {
  const kinds = new Set(rows.map(({ relation }) => relation));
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
    comparator: activeComparator(rows[0]),
    rows,
    result,
    isPartial: result !== "unclear" && result !== "varied" && doubts(rows, way),
    trend: result === "unclear" && trends.length === 1 ? trends[0] : undefined,
  };
}

/** A doubtful row does not qualify what the same study surely found. */
function withoutDoubtful(
  rows: readonly [Relation, ...Relation[]],
): readonly [Relation, ...Relation[]] {
  const [first, ...others] = rows.filter(({ confidence }) => confidence >= DOUBTFUL);
  return first ? [first, ...others] : rows;
}

function activeComparator({ comparator }: Relation): string | undefined {
  return comparator && !INERT.test(`${comparator.name} ${comparator.text}`)
    ? comparator.name
    : undefined;
}
