import {
  DiagnosticSeverity,
  type Diagnostic,
  type DiagnosticRelatedInformation,
} from "vscode-languageserver";
import type { Finding, Passage } from "../core/check/result";
import type { Checked, Outcome } from "./outcome";
import { FIRST_LINE, toRange } from "./positions";
import type { SourceSet } from "./source-set";

const SOURCE = "Sourcebound";

/** A failure is a diagnostic too, so that it cannot look clean in an editor that shows no status. */
export function toDiagnostics(outcome: Outcome): Diagnostic[] {
  if (outcome.state === "checked") return outcome.findings.map((f) => toDiagnostic(f, outcome));
  if (outcome.state !== "failed") return [];
  return [
    {
      range: FIRST_LINE,
      severity: DiagnosticSeverity.Information,
      source: SOURCE,
      code: "unchecked",
      message: `Not checked. ${outcome.cause}`,
    },
  ];
}

export function toDiagnostic(finding: Finding, { summary, sources }: Checked): Diagnostic {
  return {
    range: toRange(summary, finding),
    severity: DiagnosticSeverity.Warning,
    source: SOURCE,
    code: finding.kind,
    message: finding.message,
    relatedInformation: finding.evidence.flatMap((passage) => toLink(passage, sources)),
  };
}

function toLink(passage: Passage, sources: SourceSet): DiagnosticRelatedInformation[] {
  const source = sources.documentNamed(passage.source);
  if (!source) return [];
  const location = { uri: source.uri, range: toRange(source, passage) };
  return [{ location, message: passage.text.replace(/\s+/g, " ") }];
}
