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
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

/**
 * A summary that is not checked has a diagnostic too, so that it cannot look clean in an editor
 * that shows no status. Undefined if the last ones are to stay, so that they do not blink at each keystroke.
 */
export function toDiagnostics(outcome: Outcome): Diagnostic[] | undefined {
  switch (outcome.state) {
    case "checked":
      return outcome.findings.map((finding) => toDiagnostic(finding, outcome));
    case "failed":
      return [unchecked(outcome.cause, SEVERITIES.information)];
    case "paused":
      return [unchecked("Sourcebound is paused.", SEVERITIES.hint)];
    case "unlinked":
      return [unchecked("This summary has no source.", SEVERITIES.hint)];
    case "none":
      return [];
    case "checking":
    case "edited":
      return undefined;
  }
}

export function toDiagnostic(
  finding: Finding,
  { summary, sources, severity = "warning" }: Checked,
): Diagnostic {
  return {
    range: toRange(summary, finding),
    severity: SEVERITIES[severity],
    source: SOURCE,
    code: finding.kind,
    message: finding.message,
    relatedInformation: finding.evidence.flatMap((passage) => toLink(passage, sources)),
  };
}

function unchecked(cause: string, severity: DiagnosticSeverity): Diagnostic {
  const message = `Not checked. ${cause}`;
  return { range: FIRST_LINE, severity, source: SOURCE, code: "unchecked", message };
}

function toLink(passage: Passage, sources: SourceSet): DiagnosticRelatedInformation[] {
  const source = sources.documentNamed(passage.source);
  if (!source) return [];
  const location = { uri: source.uri, range: toRange(source, passage) };
  const page = passage.page ? `Page ${passage.page}: ` : "";
  return [{ location, message: page + passage.text.replace(/\s+/g, " ") }];
}
