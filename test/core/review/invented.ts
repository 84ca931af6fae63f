import type { Finding, Passage, Source } from "../../../src/core/check/result";
import { toResult } from "../../../src/core/check/to-result";
import { reviewOf, type Review } from "../../../src/core/review/review";
import { findClaims } from "../../../src/core/text/claims";
import { overlaps, whole, within, type Span } from "../../../src/core/text/span";

export interface Case {
  readonly summary: string;
  readonly sources: readonly (Source & { extracted?: boolean })[];
  /** The evidence for every sentence: words of the first source. */
  readonly evidence: string;
  readonly page?: number;
  readonly findings?: readonly { text: string; fix?: string; accepted?: boolean }[];
  readonly name?: string;
}

/** A review with no model behind it. A finding with a fix is contradicted, and any other unsupported. */
export function reviewFor(given: Case): Review {
  const { summary, sources, page, name = "/home/ann/brief.md" } = given;
  const source = sources[0]!;
  const evidence: Passage[] = [
    { ...spanOf(given.evidence, source.text), source: source.name, page },
  ];
  const all = (given.findings ?? []).map(({ text, fix }): Finding => {
    const span = { ...spanOf(text, summary), confidence: 1, evidence };
    return {
      ...span,
      kind: fix ? "contradicted" : "unsupported",
      message: `Not "${text}".`,
      fixes: fix ? [{ ...span, text: fix, preferred: true }] : [],
    };
  });
  const accepted = all.filter((_, at) => given.findings![at]!.accepted);
  const sentences = findClaims(summary, "markdown").map((claim) => ({
    ...within(whole(summary), claim),
    risk: 0,
    evidence,
    findings: all.filter((finding) => overlaps(finding, claim) && !accepted.includes(finding)),
  }));
  const result = { ...toResult(summary, sentences), accepted };
  return reviewOf({ name, text: summary, markup: "markdown" }, sources, result);
}

function spanOf(text: string, outer: string): Span {
  const start = outer.indexOf(text);
  return { start, end: start + text.length, text };
}
