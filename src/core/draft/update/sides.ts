import type { Design, Relation, Study } from "../../studies/study";
import { writtenMention } from "../../studies/table/locate";
import { reportOf, type Issue, type Report } from "../aggregate/issues";
import type { Citations } from "../document/citations";
import { SPECIES } from "../lexicon";
import { groupedBy } from "../lists";
import type { Claim } from "./claims";

/**
 * An old summary's claims on an issue, as the reports of the studies that they cite. A study that
 * is not at hand is known only by what the summary says of it, and an uncited claim is one side.
 */
export function oldReports(
  issue: Issue,
  claims: readonly Claim[],
  population: string | undefined,
  citations: Citations,
): Report[] {
  const sides = claims.flatMap((claim) => {
    const { labels } = claim.sentence;
    return (labels.length ? labels : [""]).map((label) => ({ label, claim }));
  });
  return groupedBy(sides, ({ label }) => label).map(([{ label, claim }, ...others]) => {
    const study = citations.studyOf(label) ?? described(label, claim, population);
    if (label) citations.link(label, study);
    const rowOf = ({ exposure, relation, trend, sentence }: Claim): Relation => ({
      exposure: writtenMention(exposure, "other", sentence),
      outcome: writtenMention(issue.outcome, "condition", sentence),
      relation,
      trend,
      confidence: 1,
      quote: { start: sentence.start, end: sentence.end, text: sentence.text },
    });
    return reportOf(study, [rowOf(claim), ...others.map((other) => rowOf(other.claim))]);
  });
}

/** Whether a study was among those given, and not only cited. */
export function isAtHand({ id }: Study): boolean {
  return id !== "" && !id.startsWith("\0");
}

function described(label: string, { sentence }: Claim, population?: string): Study {
  const text = sentence.statement?.studies ?? sentence.claim.text;
  return {
    id: label && `\0${label}`,
    title: "",
    text,
    design: designIn(text),
    population: population ? writtenMention(population, "population", sentence) : undefined,
    findings: [],
  };
}

function designIn(text: string): Design {
  if (/\bin vitro\b|\bin cells\b/i.test(text)) return "in-vitro";
  if (SPECIES.test(text) || /\b(?:animals?|laboratory)\b/i.test(text)) return "animal";
  return /\breviews?\b|\bmeta-analys/i.test(text) ? "review" : "unknown";
}
