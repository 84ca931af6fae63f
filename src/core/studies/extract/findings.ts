import { betterWay } from "../polarity";
import type { Design, MentionType, Relation } from "../study";
import { armsOf, isAkin, type Arms } from "./arms";
import { effectOf } from "./effect";
import { isExposure, relationIn, type LinkKind } from "./extractor";
import { isSpeculation } from "./hedges";
import { levelNamer } from "./levels";
import { toMention, type Named, type NamedLink, type ReadSentence } from "./mentions";
import type { Role } from "./sections";
import { isSignificant } from "./statistics";

/** A link between two named things, turned so that it speaks of what the study tests. */
interface Claim {
  readonly exposure: Named;
  readonly comparator?: Named;
  readonly kind: NamedLink["kind"];
}

const REPORTING: readonly Role[] = ["title", "results", "conclusion"];
const AFTERWARDS =
  /\b(?:after|from|follow|week|month|year|day|end|chang|increas|decreas|reduc|improv|associat|predict)/i;
const ALIKE_AT_BASELINE =
  /^At baseline\b(?!.*\b(?:but|after|whereas)\b).*\b(?:not differ|no (?:\w+ )?differences?|similar|comparable)\b/;
const NO_RESULT =
  /^(?:if|whether|future|further)\b|^(?:\w+ )?adjust(?:ment|ing) for [^,]* did not\b|^no (?:significant )?(?:genotyp\w+|sex|gender|ethnic) differences\b/i;
const EVENTS = /\b(?:mortality|morbidity|risk|hospitalization|hospital stay|complications)$/i;
const JUDGED = /\b(?:(?<worse>worse|poorer|worsened)|better) $/i;
const OPPOSITE: Partial<Record<LinkKind, NamedLink["kind"]>> = {
  increase: "decrease",
  decrease: "increase",
  unclear: "unclear",
  "unclear-increase": "unclear-decrease",
  "unclear-decrease": "unclear-increase",
};
/** An exposure that is taken from another sentence is less sure than one that the quote names. */
const BORROWED = 0.85;
/** Chosen on development rows, with the int8 model. */
const LEAST_SURE = 0.5;
const LEAST_SURE_CONTENT = 0.7;

/** A study's own results, and what foods are said to contain: each once, with its most telling quote. */
export function findingsOf(sentences: readonly ReadSentence[], design: Design): Relation[] {
  const arms = armsOf(sentences);
  const nameLevel = levelNamer(sentences, design);
  const quotable = sentences.filter(({ inTitle }) => !inTitle);
  const best = new Map<string, { finding: Relation; rank: number }>();
  for (const sentence of quotable) {
    for (const link of sentence.links) {
      const reports = design !== "protocol" && reportsResult(sentence);
      if (link.kind !== "contain" && !reports) continue;
      if (isSpeculation(link, sentence, sentences)) continue;
      const finding = toFinding(link, sentence, arms, nameLevel);
      const least = link.kind === "contain" ? LEAST_SURE_CONTENT : LEAST_SURE;
      if (!finding || finding.confidence < least) continue;
      const key = [finding.exposure.name, finding.outcome.name, finding.relation].join("\n");
      const rank =
        finding.confidence + (finding.effect ? 0.3 : 0) + (sentence.role === "results" ? 0.2 : 0);
      if (rank > (best.get(key)?.rank ?? 0)) best.set(key, { finding, rank });
    }
  }
  return [...best.values()]
    .map(({ finding }) => finding)
    .sort((a, b) => a.quote.start - b.quote.start);
}

/** How the groups began, what a later study may show, and that a result holds in other analyses, are no results. */
function reportsResult({ role, text }: ReadSentence): boolean {
  const isBaseline =
    ALIKE_AT_BASELINE.test(text) || (/\bat baseline\b/i.test(text) && !AFTERWARDS.test(text));
  return REPORTING.includes(role) && !isBaseline && !NO_RESULT.test(text);
}

function toFinding(
  link: NamedLink,
  sentence: ReadSentence,
  arms: Arms,
  nameLevel: (exposure: Named) => string,
): Relation | undefined {
  const claim = claimOf(link, sentence, arms);
  if (!claim || claim.kind === "versus" || claim.exposure.name === link.to.name) return undefined;
  const { exposure, comparator } = claim;
  const isContent = claim.kind === "contain";
  const effect = effectOf(link, sentence);
  const { relation, trend } = relationIn(tested(directed(claim, link, sentence), effect));
  const sureness = Math.sqrt(link.to.confidence * exposure.confidence) * (link.from ? 1 : BORROWED);
  return {
    exposure: toMention(
      { ...exposure, name: isContent ? exposure.name : nameLevel(exposure) },
      exposureType(exposure),
    ),
    outcome: toMention(link.to, isContent ? contentType(link.to) : "condition"),
    ...(comparator &&
      !isContent && { comparator: toMention(comparator, exposureType(comparator)) }),
    relation,
    ...(trend && { trend }),
    ...(effect && { effect }),
    // A confidence of 1 marks a row that the writer entered or corrected.
    confidence: Math.min(99, Math.round(100 * link.confidence * sureness)) / 100,
    quote: { start: sentence.start, end: sentence.end, text: sentence.text },
  };
}

function claimOf(link: NamedLink, { links }: ReadSentence, arms: Arms): Claim | undefined {
  const { from, kind } = link;
  if (kind === "contain") return from && { exposure: from, kind };
  const versus = links.find((other) => other.kind === "versus" && other.from === from)?.to;
  const comparator = versus && arms.resolve(versus);
  const isUndirected = kind === "unclear";
  const exposure = from
    ? (arms.resolve(from) ?? (isUndirected ? arms.main : undefined))
    : arms.main;
  if (!exposure) return undefined;
  if (comparator?.name === exposure.name) return from ? { exposure, kind } : undefined;
  const isMain = (phrase: Named): boolean => arms.main !== undefined && isAkin(phrase, arms.main);
  const isBackwards =
    exposure.type === "control" || (comparator && isMain(comparator) && !isMain(exposure));
  const opposite = OPPOSITE[kind];
  if (isBackwards && opposite && comparator && isExposure(comparator)) {
    return { exposure: comparator, comparator: exposure, kind: opposite };
  }
  return exposure.type === "control" ? undefined : { exposure, comparator, kind };
}

/** "Improved mortality" is less of it, and "worse pain" is more. */
function directed(
  { kind }: Claim,
  { kind: read, to }: NamedLink,
  sentence: ReadSentence,
): NamedLink["kind"] {
  if (kind === "control") return EVENTS.test(to.name) ? "decrease" : kind;
  const judged = JUDGED.exec(sentence.text.slice(0, to.start - sentence.start));
  const asAmount = judged && (judged.groups?.worse ? "decrease" : "increase");
  return read === asAmount && betterWay(to.name) === "decrease" ? (OPPOSITE[kind] ?? kind) : kind;
}

/** The printed test overrules the wording: "lower (p = 0.3)" is no clear change. */
function tested(kind: NamedLink["kind"], effect = ""): NamedLink["kind"] {
  if (isSignificant(effect) !== false) return kind;
  if (kind === "increase" || kind === "decrease") return `unclear-${kind}`;
  return kind === "control" ? "unclear" : kind;
}

function exposureType({ type }: Named): MentionType {
  return type === "food" || type === "nutrition" ? type : "other";
}

function contentType({ type }: Named): MentionType {
  return type === "food" ? type : "nutrition";
}
