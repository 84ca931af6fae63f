import { conflictOf, type Conflict } from "../../studies/conflict";
import type { Study } from "../../studies/study";
import { SPECIES } from "../lexicon";
import { groupedBy, unique } from "../lists";
import { counted, escaped, listed } from "../phrases";
import { VERDICT_OPERATORS, type Verdict } from "../realize/wording";
import type { DraftSettings } from "../settings";
import type { Issue } from "./issues";
import { studiesOf, type Report } from "./reports";
import { ownSentence } from "./own-operators";
import { designOf, isLaboratory, isReview, populationsOf, speciesOf } from "./subjects";

/** What the studies of an issue add up to. */
export interface Aggregate {
  readonly operator: string;
  readonly conflict?: Conflict;
  /** How it is said: by a built-in operator, or in the writer's own sentence. */
  readonly verdict: Verdict | string;
}

export type Rules = Pick<DraftSettings, "minStudies" | "minPopulations" | "operators">;

/** The first operator that applies: the writer's own, contradiction, under-reported, population scoping, agreement. */
export function aggregate(issue: Issue, rules: Rules): Aggregate {
  const conflict = conflictAmong(judged(issue.reports));
  for (const operator of rules.operators) {
    const sentence = ownSentence(
      operator,
      { ...issue, reports: judged(issue.reports) },
      !!conflict,
    );
    if (sentence) return { operator: operator.name, conflict, verdict: sentence };
  }
  const verdict = verdictOf(issue, rules);
  return { operator: VERDICT_OPERATORS[verdict.kind], conflict, verdict };
}

/** Animal and cell results stand apart, unless there are no others. */
export function judged(reports: readonly Report[]): readonly Report[] {
  const inPeople = reports.filter(({ study }) => !isLaboratory(study));
  return inPeople.length ? inPeople : reports;
}

export function conflictAmong(reports: readonly Report[]): Conflict | undefined {
  const byStudy = groupedBy(reports, ({ study }) => study.id);
  return conflictOf(
    reports[0]?.outcome ?? "",
    byStudy.map((own) => own.flatMap(({ rows }) => rows)),
  );
}

/** What the built-in operators say. */
export function verdictOf({ reports }: Issue, { minStudies, minPopulations }: Rules): Verdict {
  const conflict = conflictAmong(judged(reports));
  if (conflict) return { kind: conflict };
  const studies = studiesOf(judged(reports));
  const primary = studies.filter((study) => !isReview(study));
  // One study agrees with nothing, whatever the threshold.
  if (primary.length < minStudies || studies.length < 2)
    return thinness(studies, studiesOf(reports));
  if (reports.every(({ result }) => result === "contain")) return { kind: "agreed" };
  if (studies.every(isLaboratory)) {
    const subjects = unique(studies.map(subjectsOf));
    const named = subjects.includes("animals")
      ? subjects.filter((name) => !SPECIES.test(name))
      : subjects;
    return { kind: "laboratory", detail: listed(named) };
  }
  const populations = populationsOf(studies);
  return populations && populations.length < minPopulations
    ? { kind: "narrow", detail: listed(populations.map(escaped)) }
    : { kind: "agreed" };
}

/** A review may hold studies that are not here, so beside one nothing calls for more research. */
function thinness(studies: readonly Study[], withLaboratory: readonly Study[]): Verdict {
  const reviews = studies.filter(isReview).length;
  const primary = studies.length - reviews;
  if (reviews) {
    const parts = [
      ...(primary ? [counted(primary, "primary study")] : []),
      counted(reviews, "review"),
    ];
    return { kind: "reviewed", detail: listed(parts) };
  }
  const noun = studies.every((study) => designOf(study) === "animal") ? "animal study" : "study";
  const inPeople = withLaboratory.length > studies.length ? " in people" : "";
  return { kind: "few", detail: counted(primary, noun) + inPeople };
}

function subjectsOf(study: Study): string {
  return designOf(study) === "animal" ? (speciesOf(study) ?? "animals") : "in vitro work";
}
