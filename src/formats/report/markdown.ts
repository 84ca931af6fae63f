import {
  citationOf,
  countsOf,
  evidenceLabel,
  NO_EVIDENCE,
  STANDING_LABELS,
} from "../../core/review/labels";
import type { Review, ReviewedFinding, ReviewedSentence } from "../../core/review/review";
import { ACCEPTED, CAVEAT, dayOf, piecesOf, sectionsOf, suggestionOf, type Piece } from "./content";
import { literal } from "./literal";

/** A fact-check report for an editor, on one summary or several. */
export function toMarkdownReport(reviews: readonly Review[], date: Date): string {
  const blocks = reviews.flatMap((review) => [
    `# Fact check: ${literal(review.summary)}`,
    `Checked on ${dayOf(date)} against ${review.sources.map(literal).join(", ")}.`,
    `Sentences: ${countsOf(review)}.`,
    ...sectionsOf(review).flatMap(({ title, sentences }) => [
      `## ${title}`,
      ...sentences.flatMap(blocksOf),
    ]),
  ]);
  return `${[...blocks, "---", CAVEAT].join("\n\n")}\n`;
}

function blocksOf(sentence: ReviewedSentence): string[] {
  const { line, standing, findings, evidence } = sentence;
  const quotes = evidence.map(
    (quote) =>
      `> ${literal(quote.text)}\n>\n> — ${evidenceLabel(standing)}: ${literal(citationOf(quote))}`,
  );
  return [
    `### Line ${line}: ${STANDING_LABELS[standing]}`,
    piecesOf(sentence).map(printed).join("").trim(),
    ...(findings.length ? [findings.map(itemOf).join("\n")] : []),
    ...(quotes.length ? quotes : [NO_EVIDENCE]),
  ];
}

/** Stars would not always open or close beside punctuation, so they go around the words alone. */
function printed({ text, flagged }: Piece): string {
  const keepingSpaces = (part: string): string => part.replace(/\S(?:.*\S)?/, literal);
  const [, before = "", words, after = ""] =
    (flagged ? /^(.*?)([\p{L}\p{N}](?:.*[\p{L}\p{N}])?)(.*)$/u.exec(text) : null) ?? [];
  if (!words) return keepingSpaces(text);
  return `${keepingSpaces(before)}**${literal(words)}**${keepingSpaces(after)}`;
}

function itemOf(finding: ReviewedFinding): string {
  const note = finding.accepted ? `**${ACCEPTED}.**` : literal(suggestionOf(finding) ?? "");
  return `- ${literal(finding.message)} ${note}`.trimEnd();
}
