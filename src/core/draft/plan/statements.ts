import type { Relation, Study } from "../../studies/study";
import { studiesOf, type Report } from "../aggregate/issues";
import { designOf, isLaboratory, isReview } from "../aggregate/subjects";
import { CHANCE_BEFORE, CHANCE_WORD, COUNTABLE, DISEASE } from "../lexicon";
import { groupedBy, unique } from "../lists";
import { escaped, listed, withArticle } from "../phrases";
import type { Statement } from "../realize/wording";

/** Reports that one sentence can state: one result, from studies of one standing. */
export type Group = readonly [Report, ...Report[]];

/** Kinds of study that are never named in one breath, the strongest first. */
const STANDINGS = ["trial", "review", "other", "laboratory"] as const;

/** Each side of an issue stays together, and the side with the strongest studies leads. */
export function groupsOf(reports: readonly Report[]): Group[] {
  const alike = ({ study, exposure, result, ...rest }: Report): string =>
    [standingOf(study), exposure, result, rest.comparator, rest.isPartial, rest.trend].join("\n");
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
  const [{ study, exposure, result, comparator, isPartial, trend }] = group;
  const standing = standingOf(study);
  const riders = [
    comparator && ` compared with ${namedExposure(comparator)}`,
    isPartial && ", though not in every analysis",
    trend && `, though the results leaned towards ${withArticle(trend)}`,
  ];
  return {
    result,
    isCausal: standing === "trial" || standing === "laboratory" || result === "contain",
    pair: { exposure: namedExposure(exposure), outcome: namedOutcomes(group) },
    rider: riders.filter(Boolean).join(""),
  };
}

export function namedExposure(name: string): string {
  const [head = ""] = name.split(/ (?:of|with|in|containing|rich in) /);
  return escaped(
    COUNTABLE.test(head) && !/^(?:diet|an?|the)\b/i.test(name) ? withArticle(name) : name,
  );
}

/** Chances come last, so that "the risk of" covers no other outcome. */
function namedOutcomes(group: Group): string {
  const chances = unique(
    group.filter(({ rows }) => rows.some(isChance)).map(({ outcome }) => outcome),
  );
  const others = unique(group.map(({ outcome }) => outcome)).filter(
    (name) => !chances.includes(name),
  );
  const risk = chances.length ? [`the risk of ${listed(chances.map(escaped))}`] : [];
  return listed([...others.map(escaped), ...risk]);
}

/** A concept's name leaves out "risk of", but nothing "reduces stroke". */
function isChance({ outcome, quote, relation }: Relation): boolean {
  if (CHANCE_WORD.test(outcome.name) || !["increase", "decrease", "unclear"].includes(relation))
    return false;
  const before = quote.text.slice(0, Math.max(0, outcome.start - quote.start));
  const after = quote.text.slice(Math.max(0, outcome.end - quote.start));
  const isNamed =
    CHANCE_WORD.test(outcome.text) ||
    CHANCE_BEFORE.test(before) ||
    /^ (?:risk|incidence)\b/.test(after);
  return (
    isNamed ||
    (DISEASE.test(outcome.name) && /\b(?:risks?|odds|inciden\w+|[OHR]R)\b/.test(quote.text))
  );
}

function byStrength(a: Group, b: Group): number {
  const rank = ([{ study }]: Group): number => STANDINGS.indexOf(standingOf(study));
  const isUnclear = ([{ result }]: Group): number => Number(result === "unclear");
  return (
    rank(a) - rank(b) || studiesOf(b).length - studiesOf(a).length || isUnclear(a) - isUnclear(b)
  );
}

function standingOf(study: Study): (typeof STANDINGS)[number] {
  if (isLaboratory(study)) return "laboratory";
  if (isReview(study)) return "review";
  return designOf(study) === "randomized-trial" ? "trial" : "other";
}
