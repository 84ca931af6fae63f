import type { Design, Relation, Study } from "../../studies/study";
import { writtenMention } from "../../studies/table/locate";
import { unwrapped } from "../../text/spacing";
import { reportOf, type Report } from "../aggregate/reports";
import type { Citations } from "../document/citations";
import type { Block, Written } from "../document/read-document";
import { PEOPLE, SPECIES } from "../lexicon";
import { groupedBy } from "../lists";
import { unescaped } from "../phrases";
import type { Claim } from "./claims";

/**
 * An old summary's claims on an issue, as the reports of the studies that they cite. A study that
 * is not at hand is known only by what the summary says of it, and an uncited claim is one side.
 */
export function oldReports(claims: readonly Claim[], block: Block, citations: Citations): Report[] {
  const sides = claims.flatMap((claim) => {
    const { labels } = claim.sentence;
    return (labels.length ? labels : [""]).map((label) => ({ label, claim }));
  });
  const uncited = new Map<string, Study>();
  const pairOf = ({ exposure, outcome }: Claim): string => `${exposure}\n${outcome}`;
  return groupedBy(sides, ({ label, claim }) => `${label}\n${pairOf(claim)}`).map(
    ([{ label, claim }, ...others]) => {
      const study =
        citations.studyOf(label) ?? uncited.get(label) ?? described(label, claim, block);
      if (label) citations.link(label, study);
      else uncited.set(label, study);
      const rowOf = ({
        exposure,
        outcome,
        comparator,
        relation,
        trend,
        sentence,
      }: Claim): Relation => ({
        exposure: writtenMention(exposure, "other", sentence),
        outcome: writtenMention(outcome, "condition", sentence),
        comparator: comparator ? writtenMention(comparator, "other", sentence) : undefined,
        relation,
        trend,
        confidence: 1,
        quote: { start: sentence.start, end: sentence.end, text: sentence.text },
      });
      return reportOf(study, [rowOf(claim), ...others.map((other) => rowOf(other.claim))]);
    },
  );
}

/** Whether a study was among those given, and not only cited. */
export function isAtHand({ id }: Study): boolean {
  return id !== "" && !id.startsWith("\0");
}

function described(label: string, { sentence }: Claim, block: Block): Study {
  const narrow = block.find(({ wording }) => wording?.verdict?.kind === "narrow");
  const population = unescaped(narrow?.wording?.verdict?.detail ?? "");
  // A person says once who was studied, and not in every sentence.
  const own = unwrapped(sentence.claim.text);
  const text =
    sentence.statement?.studies ??
    (PEOPLE.test(own) || designIn(own) !== "unknown"
      ? own
      : (subjectsNear(sentence, block) ?? own));
  return {
    id: label && `\0${label}`,
    title: "",
    text,
    design: designIn(text),
    population: population ? writtenMention(population, "population", sentence) : undefined,
    findings: [],
  };
}

/** The nearest sentence that names people or animals: one before, or else one after. */
function subjectsNear(sentence: Written, block: Block): string | undefined {
  const at = block.indexOf(sentence);
  const near = [...block.slice(0, at).reverse(), ...block.slice(at + 1)]
    .map(({ claim }) => unwrapped(claim.text))
    .find((text) => PEOPLE.test(text) || SPECIES.test(text));
  return near && !PEOPLE.test(near) ? near : undefined;
}

function designIn(text: string): Design {
  if (/\bin vitro\b|\bin cells\b/i.test(text)) return "in-vitro";
  if (SPECIES.test(text) || /\b(?:animals?|laboratory)\b/i.test(text)) return "animal";
  return /\breviews?\b|\bmeta-analys/i.test(text) ? "review" : "unknown";
}
