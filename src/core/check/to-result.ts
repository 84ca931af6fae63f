import { byPosition, edited, overlaps, whole, type Span } from "../text/span";
import type { Finding, Fix, Passage, Result, Sentence } from "./result";

/** What a check makes of one sentence. */
export interface Assessment {
  readonly risk: number;
  readonly findings: readonly Finding[];
  /** The passages nearest to it, whether or not they support it. */
  readonly evidence: readonly Passage[];
}

export interface CheckedSentence extends Span, Assessment {}

/** Sums up the sentences of a summary. */
export function toResult(summary: string, checked: readonly CheckedSentence[]): Result {
  const findings = checked.flatMap((sentence) => sentence.findings);
  return {
    risk: 1 - checked.reduce((sound, { risk }) => sound * (1 - risk), 1),
    findings,
    fixed: edited(whole(summary), preferredFixes(findings)).text,
    sentences: checked.map(toSentence),
  };
}

/** What fix-all applies, in order. */
export function preferredFixes(findings: readonly Finding[]): Fix[] {
  const fixes = findings
    .flatMap((finding) => finding.fixes.filter((fix) => fix.preferred))
    .sort(byPosition);
  return fixes.filter((fix, at) => !fixes.slice(0, at).some((earlier) => overlaps(earlier, fix)));
}

function toSentence({ start, end, text, risk, findings, evidence }: CheckedSentence): Sentence {
  const worst = findings.find(({ kind }) => kind === "contradicted") ?? findings[0];
  const passages = [...(worst?.evidence.slice(0, 1) ?? []), ...evidence];
  return {
    start,
    end,
    text,
    verdict: worst?.kind ?? "supported",
    risk,
    evidence: passages.filter(
      (passage, at) =>
        !passages.slice(0, at).some((p) => p.source === passage.source && overlaps(p, passage)),
    ),
  };
}
