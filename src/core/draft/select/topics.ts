import { conceptNamer, isAbout, type Vocabulary } from "../../studies/concepts";
import { covers, exposureLineage, isUnder, type Lineage } from "../aggregate/breadth";
import type { Issue } from "../aggregate/issues";
import { studiesOf } from "../aggregate/reports";
import { groupedBy } from "../lists";

export interface Topic {
  readonly name: string;
  readonly studies: number;
}

const SUGGESTIONS = 5;

/** The exposures or the outcomes of some issues, the most studied first. A study of fatty fish counts for fish too. */
export function topicsOf(issues: readonly Issue[], side: "exposure" | "outcome"): Topic[] {
  const lineage = (issue: Issue): Lineage =>
    side === "exposure" ? exposureLineage(issue.exposure) : { root: issue.outcome, kinds: [] };
  const count = (some: readonly Issue[]): number =>
    studiesOf(some.flatMap(({ reports }) => reports)).length;
  return groupedBy(issues, (issue) => lineage(issue).root.toLowerCase())
    .flatMap((family) =>
      groupedBy(family, (issue) => issue[side].toLowerCase()).map(([issue]) => {
        const under = family.filter((other) => isUnder(lineage(other), lineage(issue)));
        const compared = Math.max(...under.map((one) => count([one])));
        return { name: issue[side], studies: count(under), compared, issues: under.length };
      }),
    )
    .sort((a, b) => b.studies - a.studies || b.compared - a.compared || b.issues - a.issues)
    .map(({ name, studies }) => ({ name, studies }));
}

/** The exposure that most studies report on. What a food contains counts only if there is nothing else. */
export function mainTopic(issues: readonly Issue[]): string | undefined {
  const effects = issues.filter(({ reports }) => reports[0]?.result !== "contain");
  return topicsOf(effects.length ? effects : issues, "exposure")[0]?.name;
}

/** A topic is an exposure or, where no exposure falls under it, an outcome. */
export function onTopic(issues: readonly Issue[], topic: string, vocabulary: Vocabulary): Issue[] {
  const fits = matcher(topic, vocabulary);
  const byExposure = issues.filter(
    ({ exposure, reports }) =>
      isUnder(exposureLineage(exposure), exposureLineage(topic)) ||
      fits(exposure) ||
      reports.some((report) => fits(report.exposure)),
  );
  return byExposure.length
    ? byExposure
    : issues.filter(({ reports }) => reports.some(({ outcome }) => fits(outcome)));
}

/** "LDL cholesterol" means the oxidized kind only where there is no other. */
export function onOutcome(
  issues: readonly Issue[],
  wanted: string,
  vocabulary: Vocabulary,
): Issue[] {
  const fits = matcher(wanted, vocabulary);
  const name = conceptNamer("", vocabulary)(wanted);
  const where = (test: (outcome: string) => boolean): Issue[] =>
    issues.filter(({ reports }) => reports.some(({ outcome }) => test(outcome)));
  const exact = where((outcome) => covers(name, outcome));
  return exact.length ? exact : where(fits);
}

/** The names that are spelled most like `wanted`, and then the most studied. */
export function nearest(wanted: string, topics: readonly Topic[]): string[] {
  const own = triplesOf(wanted);
  const likeness = ({ name }: Topic): number => {
    const other = triplesOf(name);
    const share =
      (2 * [...own].filter((triple) => other.has(triple)).length) / (own.size + other.size);
    return share >= 0.3 ? share : 0;
  };
  return topics
    .map((topic) => ({ name: topic.name, likeness: likeness(topic) }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, SUGGESTIONS)
    .map(({ name }) => name);
}

function matcher(topic: string, vocabulary: Vocabulary): (name: string) => boolean {
  const known = new Map<string, boolean>();
  return (name) => {
    const fits = known.get(name) ?? isAbout(name, topic, vocabulary);
    known.set(name, fits);
    return fits;
  };
}

function triplesOf(name: string): Set<string> {
  const text = ` ${name.toLowerCase()} `;
  return new Set(Array.from({ length: text.length - 2 }, (_, at) => text.slice(at, at + 3)));
}
