import { InputError } from "../input-error";
import { findClaims, hasClaimsTurnedOff, type Markup } from "../text/claims";
import { latexFix } from "../text/claims/latex-fix";
import { mayBeEnglish } from "../text/language";
import { findQuotations } from "../text/quotations";
import { overlaps, whole, within, type Range, type Span } from "../text/span";
import { assess } from "./assess";
import type { Reader } from "./reader";
import type { Finding, Fix, Result, Source } from "./result";
import type { SourceIndex } from "./source-index";
import { toResult, type CheckedSentence } from "./to-result";

export interface Summary {
  readonly text: string;
  readonly markup: Markup;
  /** Only the sentences that this touches are checked. */
  readonly selection?: Range | undefined;
}

/** The input is sound, but beyond what the reader can judge. */
export class UncheckableError extends InputError {}

/** Characters: about 80,000 words. */
const LONGEST_SUMMARY = 500_000;

/** Checks every claim of a summary. What cannot be checked is an error, never a clean result. */
export async function checkSummary(
  summary: Summary,
  index: SourceIndex,
  reader: Reader,
  signal?: AbortSignal,
): Promise<Result> {
  const claims = checkableClaims(summary, index.sources);
  const document = whole(summary.text);
  const quotations = findQuotations(claims, summary.text);
  const checked: CheckedSentence[] = [];
  for (const claim of claims) {
    signal?.throwIfAborted();
    const quoted = quotations.get(claim) ?? [];
    const { findings, ...rest } = await assess(claim, quoted, { index, reader, signal });
    checked.push({
      ...rest,
      ...within(document, claim),
      findings: findings.map((finding) => inDocument(finding, claim, summary)),
    });
  }
  return toResult(summary.text, checked);
}

export function checkableClaims(
  { text, markup, selection }: Summary,
  sources: readonly Source[],
): Span[] {
  if (text.length > LONGEST_SUMMARY) {
    throw new InputError(
      `The summary is longer than the limit of ${LONGEST_SUMMARY.toLocaleString("en")} characters.`,
    );
  }
  if (!text.trim()) throw new InputError("The summary is empty.");
  for (const source of sources) {
    if (!/[\p{L}\p{N}]/u.test(source.text)) throw new InputError(`${source.name} has no text.`);
    if (!mayBeEnglish(source.text)) throw new UncheckableError(`${source.name} is not in English.`);
  }
  const claims = findClaims(text, markup).filter((claim) => overlaps(claim, selection ?? claim));
  if (!claims.length && !selection && hasClaimsTurnedOff(text, markup)) return [];
  if (!claims.length)
    throw new UncheckableError(
      `The ${selection ? "selection" : "summary"} has no sentence to check.`,
    );
  if (!mayBeEnglish(claims.map((claim) => claim.text).join(" ")))
    throw new UncheckableError("The summary is not in English.");
  return claims;
}

/** Claims are read with their markup blanked. A finding shows the real text, and a fix keeps the markup that it spans. */
export function inDocument(finding: Finding, claim: Span, summary: Summary): Finding {
  const document = whole(summary.text);
  const fixes = finding.fixes.map((fix): Fix => {
    if (summary.markup === "latex") return latexFix(fix, claim, document);
    const blanked = within(claim, fix).text;
    const markup = within(document, fix).text.replace(/[^]/g, (char, at: number) =>
      blanked[at] === char ? "\0" : char,
    );
    const pieces = markup.split("\0").filter((piece) => piece.trim());
    const opening =
      pieces.filter((piece) => piece === "[").length >
      pieces.filter((piece) => piece.startsWith("]")).length;
    return { ...fix, text: opening ? pieces.join("") + fix.text : fix.text + pieces.join("") };
  });
  return { ...finding, text: within(document, finding).text, fixes };
}
