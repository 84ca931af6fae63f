import { conceptNamer, isAbout, type Vocabulary } from "../../studies/concepts";
import { conceptKey } from "../../studies/concepts/key";
import { studiesOf, type Issue } from "../aggregate/issues";
import { PART } from "../lexicon";
import { groupedBy } from "../lists";

export interface Topic {
  readonly name: string;
  readonly studies: number;
}

const SUGGESTIONS = 5;

/** The exposures or the outcomes of some issues, the most studied first. */
export function topicsOf(issues: readonly Issue[], side: "exposure" | "outcome"): Topic[] {
  return groupedBy(issues, (issue) => issue[side].toLowerCase())
    .sort((a, b) => b.length - a.length)
    .map((group) => ({
      name: group[0][side],
      studies: studiesOf(group.flatMap(({ reports }) => reports)).length,
    }))
    .sort((a, b) => b.studies - a.studies);
}

/** A topic is an exposure or, where no exposure falls under it, an outcome. */
export function onTopic(issues: readonly Issue[], topic: string, vocabulary: Vocabulary): Issue[] {
  const fits = matcher(topic, vocabulary);
  const byExposure = issues.filter(
    ({ exposure, reports }) => fits(exposure) || reports.some((report) => fits(report.exposure)),
  );
  return byExposure.length ? byExposure : issues.filter(({ outcome }) => fits(outcome));
}

/** "LDL cholesterol" means the oxidized kind only where there is no other. */
export function onOutcome(
  issues: readonly Issue[],
  wanted: string,
  vocabulary: Vocabulary,
): Issue[] {
  const fits = matcher(wanted, vocabulary);
  const name = conceptNamer("", vocabulary)(wanted);
  const near = issues.filter(({ outcome }) => fits(outcome));
  const exact = near.filter(({ outcome }) => covers(name, outcome));
  return exact.length ? exact : near;
}

/** Whether what is said of one outcome is said of another: "blood pressure" covers the systolic one. */
export function covers(general: string, outcome: string): boolean {
  const prefix = PART.exec(outcome)?.[0] ?? "";
  const cuts = [0, ...Array.from(prefix.matchAll(/ /g), ({ index }) => index + 1)];
  return cuts.some((cut) => conceptKey(outcome.slice(cut)) === conceptKey(general));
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
