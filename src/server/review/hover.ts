import type { Hover, MarkupKind, Position } from "vscode-languageserver";
import { citationOf, evidenceLabel, STANDING_LABELS } from "../../core/review/labels";
import { evidenceAt, sentenceAt } from "../../core/review/review";
import { literal } from "../../formats/report/literal";
import type { Checked } from "../outcome";
import { toRange } from "../positions";
import { reviewResultOf } from "./review-result";

interface Style {
  readonly text: (text: string) => string;
  readonly strong: (text: string) => string;
  readonly quote: (text: string) => string;
}

const STYLES: Record<MarkupKind, Style> = {
  markdown: {
    text: literal,
    strong: (text) => `**${text}**`,
    quote: (text) => `> ${literal(text)}`,
  },
  plaintext: { text: String, strong: String, quote: (text) => `“${text}”` },
};

/** How a sentence stands, and the passages that decide it. */
export function hoverAt(checked: Checked, position: Position, kind: MarkupKind): Hover | null {
  const offset = checked.summary.offsetAt(position);
  const sentence = sentenceAt(reviewResultOf(checked).review, offset);
  if (!sentence) return null;
  const { standing, findings } = sentence;
  const { text, strong, quote } = STYLES[kind];
  // On an underline, the diagnostic has already said it.
  const messages = findings
    .filter(({ start, end, accepted }) => accepted || offset < start || end < offset)
    .map(({ message, accepted }) =>
      text(accepted && standing !== "accepted" ? `Accepted: ${message}` : message),
    );
  const blocks = [
    [strong(`${STANDING_LABELS[standing]}.`), ...messages].join(" "),
    ...evidenceAt(sentence, offset).flatMap((passage) => [
      quote(passage.text),
      `${evidenceLabel(standing)}: ${text(citationOf(passage))}`,
    ]),
  ];
  return {
    contents: { kind, value: blocks.join("\n\n") },
    range: toRange(checked.summary, sentence),
  };
}
