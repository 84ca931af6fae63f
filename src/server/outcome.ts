import type { DiagnosticSeverity } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Finding, Sentence } from "../core/check/result";
import type { Status } from "./protocol";
import type { SourceSet } from "./source-set";

/** Findings, with the very texts that their offsets count in. */
export interface Checked {
  readonly state: "checked";
  readonly summary: TextDocument;
  readonly sources: SourceSet;
  /** Without those that the writer accepted. */
  readonly findings: readonly Finding[];
  readonly accepted: readonly Finding[];
  /** All that were checked: in a check of a selection, only its own. */
  readonly sentences: readonly Sentence[];
  readonly severity?: DiagnosticSeverity;
}

/** Where the checking of one document stands. */
export type Outcome = Checked | Exclude<Status, { state: "checked" }>;

export function toStatus(outcome: Outcome): Status {
  if (outcome.state !== "checked") return outcome;
  const { findings, accepted, sources } = outcome;
  return {
    state: "checked",
    findings: findings.length,
    accepted: accepted.length,
    sources: sources.files.map(({ uri }) => uri),
  };
}
