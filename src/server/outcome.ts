import { dirname, join, sep } from "node:path";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Finding, Sentence } from "../core/check/result";
import { messageOf } from "../core/input-error";
import { OUTSIDE } from "../workspace/confine";
import type { Status } from "./protocol";
import { SettingError, type Settings } from "./settings";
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
  readonly severity?: Settings["severity"];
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

/** Paths read better from the summary's folder, so the cause leaves that out. */
export function toFailure(error: unknown, summaryPath = ""): Outcome {
  if (error instanceof SettingError)
    return { state: "failed", cause: error.message, remedy: "settings" };
  const folder = dirname(summaryPath);
  const prefix = dirname(folder) === folder ? "" : join(folder, sep);
  const message = messageOf(error);
  // Another path may have the same folders in its middle.
  const cause = message.replaceAll(prefix, (found, at: number) =>
    /[^\s"']/.test(message.charAt(at - 1)) ? found : "",
  );
  return { state: "failed", cause, ...(cause.endsWith(OUTSIDE) && { remedy: "trust" }) };
}
