import { acceptanceOf, type Acceptance, type Reviewed } from "../check/accepted";
import type { Summary } from "../check/check-summary";
import type { Finding, Passage, Sentence } from "../check/result";
import { stemsOf } from "../check/source-index";
import { findClaims } from "../text/claims";
import { byPosition, overlaps, type Span } from "../text/span";
import { splitWords } from "../text/words";
import { fixTitle } from "./labels";
import { lineFinder, quoter, type Quote, type QuotedSource } from "./quotes";
import { shortNames } from "./short-names";

/** One check, arranged for a person to read. Only a quote's `source` may hold a path. */
export interface Review {
  readonly summary: string;
  readonly sources: readonly string[];
  readonly sentences: readonly ReviewedSentence[];
}

/** A sentence is `accepted` when the writer has accepted all of its findings. */
export type Standing = Sentence["verdict"] | "accepted";

/** In its `text`, markup has become spaces, so offsets hold. */
export interface ReviewedSentence extends Span {
  readonly line: number;
  readonly standing: Standing;
  readonly findings: readonly ReviewedFinding[];
  /** Best first. */
  readonly evidence: readonly Quote[];
}

export interface ReviewedFinding extends Span, Pick<Finding, "kind" | "message"> {
  readonly accepted: boolean;
  /** What accepts it, or undoes that. */
  readonly acceptance: Acceptance;
  readonly evidence: readonly Quote[];
  /** Best first. An accepted finding has none. */
  readonly fixes: readonly ReviewedFix[];
}

export interface ReviewedFix extends Span {
  readonly title: string;
  readonly evidence: readonly Quote[];
}

export type CheckResult = Pick<Reviewed, "sentences" | "findings" | "accepted">;

/** Puts each finding and passage with its sentence, and names files without their folders. */
export function reviewOf(
  summary: Summary & { readonly name: string },
  sources: readonly QuotedSource[],
  result: CheckResult,
): Review {
  const [name = "", ...names] = shortNames([summary, ...sources].map(({ name }) => name));
  const quote = quoter(sources, names);
  const lineAt = lineFinder(summary.text);
  const claims = new Map(findClaims(summary.text, summary.markup).map((c) => [c.start, c]));
  const findings = [...result.findings, ...result.accepted].sort(byPosition);

  function reviewed(finding: Finding, sentence: Sentence): ReviewedFinding {
    const { start, end, text, kind, message } = finding;
    const accepted = result.accepted.includes(finding);
    const fixes = (accepted ? [] : finding.fixes).map((fix): ReviewedFix => {
      const title = fixTitle(fix, summary.text);
      const { start, end, text } = fix;
      return { start, end, text, title, evidence: fix.evidence.flatMap(quote) };
    });
    const acceptance = acceptanceOf(finding, result);
    const evidence = telling(finding.evidence, sentence, [finding]).flatMap(quote);
    return { start, end, text, kind, message, accepted, acceptance, evidence, fixes };
  }

  const sentences = result.sentences.map((sentence): ReviewedSentence => {
    const { start, end, verdict } = sentence;
    const found = findings.filter((finding) => overlaps(sentence, finding));
    const own = found.map((finding) => reviewed(finding, sentence));
    const deciding = own.flatMap(({ evidence }) => evidence.slice(0, 1));
    const evidence = telling(sentence.evidence, sentence, found);
    return {
      start,
      end,
      text: withoutMarkup(sentence, claims.get(start)),
      line: lineAt(start),
      standing: own.length && own.every(({ accepted }) => accepted) ? "accepted" : verdict,
      findings: own,
      evidence: distinct([...evidence.flatMap(quote), ...deciding]),
    };
  });
  return { summary: name, sources: names, sentences };
}

/** The evidence for a place in a sentence: first what decides the finding there, if there is one. */
export function evidenceAt({ findings, evidence }: ReviewedSentence, offset: number): Quote[] {
  const finding = findings.find(({ start, end }) => start <= offset && offset <= end);
  return distinct([...(finding?.evidence.slice(0, 1) ?? []), ...evidence]);
}

/** A cursor just after a full stop is still in the sentence. */
export function sentenceAt({ sentences }: Review, offset: number): ReviewedSentence | undefined {
  return sentences.findLast(({ start, end }) => start <= offset && offset <= end);
}

export function isAmong(passage: Passage, others: readonly Passage[]): boolean {
  return others.some((other) => other.source === passage.source && overlaps(other, passage));
}

/** The checker blanks code and maths too, but a sentence makes no sense without them. */
function withoutMarkup({ text, end }: Span, claim?: Span): string {
  if (claim?.end !== end) return text;
  return text.replace(/`[^`]+`|\$[^$]+\$|[^]/g, (part, at: number) => {
    const read = claim.text.slice(at, at + part.length);
    return part.length > 1 && !read.trim() ? part : read;
  });
}

/** Where the sources are silent, the closest passage may have nothing to do with the sentence. */
function telling(
  passages: readonly Passage[],
  sentence: Span,
  findings: readonly Finding[],
): readonly Passage[] {
  if (!findings.length || findings.some(({ kind }) => kind === "contradicted")) return passages;
  const stems = stemsOf(splitWords(sentence));
  return passages.filter((passage) =>
    [...stemsOf(splitWords(passage))].some((stem) => stems.has(stem)),
  );
}

function distinct(quotes: readonly Quote[]): Quote[] {
  return quotes.filter((quote, at) => !isAmong(quote, quotes.slice(0, at)));
}
