import * as vscode from "vscode";
import type { ReviewedFix } from "../../core/review/review";
import { ACCEPT, UNACCEPT } from "../../server/protocol";
import { applyFix } from "../fixes";
import { editOf } from "../editors";
import type { Target } from "./rows";

/** A double click runs a row's command twice, and the second run would warn of a changed text. */
const tried = new WeakSet<ReviewedFix>();

/** Refuses a fix from a row that was drawn for another version of the text. */
export async function applyRowFix({
  reviewing: { document, version },
  fix,
}: Target): Promise<void> {
  if (!fix || tried.has(fix)) return;
  tried.add(fix);
  await applyFix(document, version, editOf(document, [fix]));
}

/** Accepts a row's finding, or all of its sentence's, or undoes that. */
export async function decide(
  { reviewing, sentence, finding }: Target,
  accepted: boolean,
): Promise<void> {
  const uri = reviewing.document.uri.toString();
  for (const each of finding ? [finding] : sentence.findings) {
    if (each.accepted !== accepted)
      await vscode.commands.executeCommand(accepted ? ACCEPT : UNACCEPT, uri, each.acceptance);
  }
}
