import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Finding } from "../core/check/result";
import type { Status } from "./protocol";
import type { SourceSet } from "./source-set";

/** Findings, with the very texts that their offsets count in. */
export interface Checked {
  readonly state: "checked";
  readonly summary: TextDocument;
  readonly sources: SourceSet;
  readonly findings: readonly Finding[];
}

/** Where the checking of one document stands. */
export type Outcome = Checked | Exclude<Status, { state: "checked" }>;

export function toStatus(outcome: Outcome): Status {
  if (outcome.state !== "checked") return outcome;
  const sources = outcome.sources.files.map(({ uri }) => uri);
  return { state: "checked", findings: outcome.findings.length, sources };
}
