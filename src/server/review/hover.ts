import type { Hover, MarkupKind, Position } from "vscode-languageserver";
import { citationOf, evidenceLabel, NO_EVIDENCE, STANDING_LABELS } from "../../core/review/labels";
import { evidenceAt, isAmong, sentenceAt } from "../../core/review/review";
import { literal } from "../../formats/report/literal";
import type { Checked } from "../outcome";
import { toRange } from "../positions";
import { reviewResultOf } from "./review-result";

interface Style {
  readonly text: (text: string) => string;
  readonly strong: (text: string) => string;
  readonly quote: (text: string, citation: string) => string;
}

const STYLES: Record<MarkupKind, Style> = {
  markdown: {
    text: literal,
    strong: (text) => `**${text}**`,
    quote: (text, citation) => `“${literal(text)}”  \n*${literal(citation)}*`,
  },
  plaintext: { text: String, strong: String, quote: (text, citation) => `“${text}”\n${citation}` },
};

export interface Hovering {
  readonly kind: MarkupKind;
  readonly showsDiagnostics: boolean;
}

/** How a sentence stands, and the passages that decide it. */
export function hoverAt(checked: Checked, position: Position, editor: Hovering): Hover | null {
  const offset = checked.summary.offsetAt(position);
  const sentence = sentenceAt(reviewResultOf(checked).review, offset);
  if (!sentence) return null;
  const { standing, findings } = sentence;
  const { text, strong, quote } = STYLES[editor.kind];
  // A diagnostic shows from just before its underline.
  const shown = findings.filter(
    ({ start, end, accepted }) =>
      editor.showsDiagnostics && !accepted && start <= offset + 1 && offset <= end,
  );
  const messages = findings
    .filter((finding) => !shown.includes(finding))
    .map(({ message, accepted }) =>
      text(accepted && standing !== "accepted" ? `Accepted: ${message}` : message),
    );
  const evidence = evidenceAt(sentence, offset);
  const quotes = evidence
    .filter((passage) => !shown.some((finding) => isAmong(passage, finding.evidence)))
    .map((passage) => quote(passage.text, `${evidenceLabel(standing)}: ${citationOf(passage)}`));
  const blocks = [
    [strong(`${STANDING_LABELS[standing]}.`), ...messages].join(" "),
    ...(evidence.length ? quotes : [NO_EVIDENCE]),
  ];
  return {
    contents: { kind: editor.kind, value: blocks.join("\n\n") },
    range: toRange(checked.summary, sentence),
  };
}
