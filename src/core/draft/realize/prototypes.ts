import { AMOUNT } from "../lexicon";
import type { Link, Statement, VerdictKind, Wording } from "./wording";

/** Where a sentence puts its studies: "In S, …", "S found that …" or "… in S". */
export const CONSTRUCTIONS = ["front", "subject", "back"] as const;
export type Construction = (typeof CONSTRUCTIONS)[number];

const LINKS: Readonly<Record<Link, string>> = {
  contrast: "however,",
  addition: "similarly,",
  aside: "separately,",
};

type Phrases = Readonly<Partial<Record<Statement["result"], string>>>;

const CAUSAL: Phrases = {
  increase: "increased",
  decrease: "reduced",
  unclear: "made no clear difference to",
  control: "improved",
  satisfy: "helped meet",
  contain: "contained",
  varied: "led to both increases and decreases in",
};
const CAUSAL_OF_AMOUNT: Phrases = { ...CAUSAL, increase: "raised", decrease: "lowered" };
const ASSOCIATED: Phrases = {
  increase: "was associated with an increase in",
  decrease: "was associated with a reduction in",
  unclear: "showed no clear association with",
  control: "was associated with an improvement in",
  satisfy: "was associated with meeting",
  varied: "was associated with both increases and decreases in",
};
const ASSOCIATED_OF_AMOUNT: Phrases = {
  ...ASSOCIATED,
  increase: "was associated with higher",
  decrease: "was associated with lower",
};

const VERDICTS: Readonly<Record<VerdictKind, string>> = {
  opposite: "these results point in opposite directions, so the evidence is conflicting",
  partial: "not every result showed a clear difference, so the evidence is mixed",
  few: "this rests on only <detail>, so more research is needed",
  reviewed: "the evidence here is limited to <detail>",
  narrow: "these studies were limited to <detail>, so the results may not apply to other groups",
  laboratory: "these studies were limited to <detail>, so the results may not apply to people",
  agreed: "these results are consistent",
};

/** The same results as nouns, for a sentence that leaves the exposure to the one before. */
const CHANGES: Phrases = {
  increase: "an increase in",
  decrease: "a reduction in",
  unclear: "no clear difference in",
  control: "an improvement in",
};

/** The plain wording of a sentence, with a placeholder for each thing that is fixed. */
export function prototypeOf(wording: Wording, construction: Construction): string {
  const { link, statement, verdict } = wording;
  if (!statement) return `${VERDICTS[verdict?.kind ?? "agreed"]} <citation>.`;
  const opening = link ? `${LINKS[link]} ` : "";
  const body = stated(statement, construction);
  if (verdict?.kind === "partial") return `${opening}${body} <citation>, so the evidence is mixed.`;
  if (verdict?.kind !== "agreed") return `${opening}${body} <citation>.`;
  return statement.pair
    ? `${opening}${body.replace("found that", "agreed that")} <citation>.`
    : `${opening}${body} <citation>, so the evidence is consistent.`;
}

/** Whether a result can be said with no exposure: "the same trial found a reduction in pain". */
export function canOmitExposure({ result, isCausal }: Statement): boolean {
  return result === "unclear" || (isCausal && result in CHANGES);
}

/** What the model reads: the prototype, then the fixed things with the relation and operator as marks. */
export function skeletonOf(wording: Wording, construction: Construction): string[] {
  const { link, statement, verdict } = wording;
  const marks = [
    link,
    statement && (statement.isCausal ? "causal" : "associated"),
    statement?.result,
    // "A single" is part of the studies' name.
    !(statement && verdict?.kind === "few") && verdict?.kind,
  ].flatMap((mark) => (mark ? `<${mark}>` : []));
  return [...wordsOf(prototypeOf(wording, construction)), "|", ...marks];
}

export function wordsOf(template: string): string[] {
  return template.match(/<\w+>|[\w-]+|\S/g) ?? [];
}

function stated({ pair, result, isCausal }: Statement, construction: Construction): string {
  if (!pair) {
    if (result === "alike") return "<studies> found much the same";
    return `<studies> found no clear ${isCausal ? "difference" : "association"}`;
  }
  if (!pair.exposure)
    return `<studies> found ${isCausal ? (CHANGES[result] ?? "") : "no clear association with"} <outcome>`;
  // Blood pressure is lowered, but pain is reduced.
  const isAmount = pair.outcome
    .replace(/(?<=the risk of ).*/, "")
    .split(/, | and /)
    .every((outcome) => AMOUNT.test(outcome) && !/^the (?!risk)/.test(outcome));
  const [causal, associated] = isAmount
    ? [CAUSAL_OF_AMOUNT, ASSOCIATED_OF_AMOUNT]
    : [CAUSAL, ASSOCIATED];
  const relation = (isCausal ? causal : associated)[result] ?? "";
  const clause = `<exposure> ${relation} ${isAmount ? "<amount>" : "<outcome>"}`;
  if (construction === "front") return `in <studies>, ${clause}`;
  return construction === "back" ? `${clause} in <studies>` : `<studies> found that ${clause}`;
}
