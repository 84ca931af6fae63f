/** What the Markdown and HTML reports both say. */
import { closedUp } from "../../core/review/labels";
import type { ReviewedFinding, ReviewedSentence, Review } from "../../core/review/review";
import { within } from "../../core/text/span";

export const ACCEPTED = "Accepted by the writer";
const SIGNATURE = "Sourcebound checked these sentences automatically.";
export const CAVEAT =
  `${SIGNATURE} It misses some errors and flags some sound ` +
  "sentences, so read the evidence. Text that is not listed here was not checked.";

export interface Section {
  readonly title: string;
  readonly sentences: readonly ReviewedSentence[];
}

export interface Piece {
  readonly text: string;
  readonly flagged: boolean;
}

/** Known by its text, as the writer may give a report any name, and a source may be another's fact check. */
export function isReport(text: string): boolean {
  return /^\s*(?:# Fact check: |<!doctype html>)/.test(text) && text.includes(SIGNATURE);
}

/** What an editor must look at comes first. */
export function sectionsOf({ sentences }: Review): Section[] {
  const having = (...standings: ReviewedSentence["standing"][]): ReviewedSentence[] =>
    sentences.filter(({ standing }) => standings.includes(standing));
  return [
    { title: "Findings", sentences: having("contradicted", "unsupported") },
    { title: ACCEPTED, sentences: having("accepted") },
    { title: "Supported", sentences: having("supported") },
  ].filter((section) => section.sentences.length > 0);
}

/** A sentence, cut where its findings start and end. */
export function piecesOf(sentence: ReviewedSentence): Piece[] {
  const { start, end, findings } = sentence;
  const isFlagged = (at: number): boolean => findings.some((f) => f.start <= at && at < f.end);
  const pieces: Piece[] = [];
  for (let from = start, at = start + 1; at <= end; at++) {
    if (at < end && isFlagged(at) === isFlagged(from)) continue;
    const text = closedUp(within(sentence, { start: from, end: at }).text);
    pieces.push({ text, flagged: isFlagged(from) });
    from = at;
  }
  return pieces;
}

/** An editor needs the best fix, not the runners-up. */
export function suggestionOf({ fixes: [best] }: ReviewedFinding): string | undefined {
  return best && `Suggested: ${best.title}.`;
}

export function dayOf(date: Date): string {
  return date.toLocaleDateString("en-GB", { dateStyle: "long" });
}
