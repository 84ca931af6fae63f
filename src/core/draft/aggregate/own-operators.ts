import { spacedKeys } from "../../studies/concepts/key";
import { capitalized, counted, escaped, listed } from "../phrases";
import type { Bounds, OwnOperator, PLACEHOLDERS } from "../settings";
import type { Issue } from "./issues";
import { studiesOf } from "./reports";
import { designOf, isReview, populationsOf } from "./subjects";

/** The writer's sentence for an issue, without its full stop; nothing unless the condition holds and every placeholder has a value. */
export function ownSentence(
  { when, prototype }: OwnOperator,
  issue: Issue,
  hasConflict: boolean,
): string | undefined {
  const studies = studiesOf(issue.reports);
  const primary = studies.filter((study) => !isReview(study));
  const sizes = primary.map(({ size }) => size ?? NaN);
  const participants = sizes.length ? sizes.reduce((sum, size) => sum + size) : NaN;
  const populations = populationsOf(studies);
  const applies =
    isWithin(when.studies, [primary.length]) &&
    isWithin(when.populations, [populations?.length ?? NaN]) &&
    isWithin(when.participants, [participants]) &&
    isWithin(when.size, sizes) &&
    isWithin(
      when.year,
      studies.map(({ year }) => year ?? NaN),
    ) &&
    studies.every((study) => when.designs?.includes(designOf(study)) ?? true) &&
    issue.reports.every(({ rows }) =>
      rows.every(({ relation }) => when.relations?.includes(relation) ?? true),
    ) &&
    (when.conflict ?? hasConflict) === hasConflict &&
    issue.reports.every(({ exposure }) => holds(exposure, when.exposure)) &&
    holds(issue.outcome, when.outcome) &&
    studies.every(({ population }) => holds(population?.name ?? "", when.population));
  if (!applies) return undefined;

  const values: Record<(typeof PLACEHOLDERS)[number], string | undefined> = {
    exposure: issue.exposure,
    outcome: issue.outcome,
    studies: primary.length ? counted(primary.length, "study") : undefined,
    population: populations && listed(populations),
    participants: participants ? participants.toLocaleString("en") : undefined,
  };
  const pieces = prototype
    .trim()
    .replace(/[.!]$/, "")
    .split(/\{(\w+)\}/)
    .map((piece, at) => {
      if (at % 2 === 0) return piece;
      const value = values[piece as keyof typeof values];
      return value && escaped(value);
    });
  return pieces.includes(undefined) ? undefined : capitalized(pieces.join(""));
}

/** An unknown value is NaN, which is within no bounds. */
function isWithin(bounds: Bounds | undefined, values: readonly number[]): boolean {
  if (!bounds) return true;
  const { atLeast = -Infinity, atMost = Infinity } = bounds;
  return values.length > 0 && values.every((value) => value >= atLeast && value <= atMost);
}

function holds(name: string, words?: string): boolean {
  return !words || spacedKeys(name).includes(spacedKeys(words));
}
