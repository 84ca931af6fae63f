import * as vscode from "vscode";
import { ACCEPT, UNACCEPT } from "../../server/protocol";
import { applyFix } from "../fixes";
import { rangeIn } from "./editors";
import type { Target } from "./rows";

/** Refuses a fix from a row that was drawn for another version of the text. */
export async function applyRowFix({
  reviewing: { document, version },
  fix,
}: Target): Promise<void> {
  if (!fix) return;
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, rangeIn(document, fix), fix.text);
  await applyFix(document, version, edit);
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
