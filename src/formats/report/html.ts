import { escapeUTF8 as escape } from "entities/escape";
import {
  citationOf,
  evidenceLabel,
  NO_EVIDENCE,
  STANDING_LABELS,
  tally,
} from "../../core/review/labels";
import type { Review, ReviewedFinding, ReviewedSentence } from "../../core/review/review";
import { ACCEPTED, CAVEAT, dayOf, piecesOf, sectionsOf, suggestionOf } from "./content";
import { STYLE } from "./style";

/** A fact-check report for an editor, as one page that loads nothing and runs nothing. */
export function toHtmlReport(reviews: readonly Review[], date: Date): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Fact check: ${escape(reviews.map(({ summary }) => summary).join(", "))}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${reviews.map((review) => summaryPart(review, date)).join("\n")}
</main>
<footer>${CAVEAT}</footer>
</body>
</html>
`;
}

function summaryPart(review: Review, date: Date): string {
  const counts = tally(review).map(
    ({ standing, count }) => `<li class="${standing}"><b>${count}</b> ${standing}</li>`,
  );
  const sections = sectionsOf(review).map(
    ({ title, sentences }) => `<h2>${title}</h2>\n${sentences.map(sentencePart).join("\n")}`,
  );
  return `<h1>Fact check: ${escape(review.summary)}</h1>
<p class="note">Checked on ${dayOf(date)} against ${escape(review.sources.join(", "))}.</p>
<ul class="counts" aria-label="Sentences">${counts.join("")}</ul>
${sections.join("\n")}`;
}

function sentencePart(sentence: ReviewedSentence): string {
  const { line, standing, findings, evidence } = sentence;
  const pieces = piecesOf(sentence).map(({ text, flagged }) =>
    flagged ? `<mark>${escape(text)}</mark>` : escape(text),
  );
  const quotes = evidence.map(
    (quote) =>
      `<figure><blockquote>${escape(quote.text)}</blockquote>` +
      `<figcaption class="note">${evidenceLabel(standing)}: ${escape(citationOf(quote))}</figcaption></figure>`,
  );
  return `<article class="${standing}">
<div>
<h3>${STANDING_LABELS[standing]} <span class="note">line ${line}</span></h3>
<p class="sentence">${pieces.join("")}</p>
${findings.map(findingPart).join("\n")}
</div>
<div>${quotes.join("\n") || `<p class="note">${NO_EVIDENCE}</p>`}</div>
</article>`;
}

function findingPart(finding: ReviewedFinding): string {
  const note = finding.accepted ? `<b>${ACCEPTED}.</b>` : escape(suggestionOf(finding) ?? "");
  return `<p class="finding">${escape(finding.message)}${note && `<br>${note}`}</p>`;
}
