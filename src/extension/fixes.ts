import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import type { Middleware } from "vscode-languageclient";
import { FIX_ALL_KIND } from "../server/protocol";

export const APPLY_FIX = "sourcebound.applyFix";
/** A save waits for fixes no longer than this, however long the check takes. */
const LONGEST_SAVE_MS = 750;

/**
 * VS Code applies a code action's edit to whatever the text has become since, so each edit goes
 * through a command that compares versions first.
 */
export const guardFixes: Middleware["provideCodeActions"] = async (
  document,
  range,
  context,
  token,
  next,
) => {
  const { version } = document;
  const answer = Promise.resolve(next(document, range, context, token));
  const isSaving = context.only && context.triggerKind === vscode.CodeActionTriggerKind.Automatic;
  const actions = await (isSaving
    ? Promise.race([answer, setTimeout(LONGEST_SAVE_MS, [])])
    : answer);
  for (const action of actions ?? []) {
    if (!(action instanceof vscode.CodeAction) || !action.edit) continue;
    const args: Parameters<typeof applyFix> = [document, version, action.edit];
    action.command = { command: APPLY_FIX, title: action.title, arguments: args };
    action.edit = undefined;
  }
  return actions;
};

export async function applyFix(
  document: vscode.TextDocument,
  version: number,
  edit: vscode.WorkspaceEdit,
): Promise<void> {
  const applied =
    !document.isClosed && document.version === version && (await vscode.workspace.applyEdit(edit));
  if (!applied)
    void vscode.window.showWarningMessage("The text has changed, so the fix was not applied.");
}

export async function fixAll(): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (!document) return;
  const actions = await vscode.commands.executeCommand<vscode.CodeAction[]>(
    "vscode.executeCodeActionProvider",
    document.uri,
    new vscode.Range(0, 0, 0, 0),
    FIX_ALL_KIND,
  );
  const args = actions[0]?.command?.arguments as Parameters<typeof applyFix> | undefined;
  if (args) await applyFix(...args);
  else void vscode.window.showInformationMessage("There is no preferred fix for this file.");
}
