/** For tests that run inside VS Code. */
import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { eventually } from "./eventually";
import { writeFiles, type Files } from "./folders";

/** Writes `files` into a new folder of the open workspace, and gives the URI of any name in it. */
export function workspaceFiles(files: Files): (name: string) => vscode.Uri {
  const root = vscode.workspace.workspaceFolders![0]!.uri.fsPath;
  const folder = writeFiles(mkdtempSync(join(root, "case-")), files);
  return (name) => vscode.Uri.file(join(folder, name));
}

/** Opens a file, and waits until commands would act on it. */
export function show(uri: vscode.Uri): Promise<vscode.TextDocument> {
  return eventually(async () => {
    const { document } = await vscode.window.showTextDocument(uri, { preview: false });
    assert.ok(vscode.window.activeTextEditor?.document === document, "Another editor is active");
    return document;
  });
}

/** Edits the first `old` in a document, and does not save it. */
export async function replace(document: vscode.TextDocument, old: string, text: string) {
  const start = document.getText().indexOf(old);
  if (start < 0) throw new Error(`The document does not hold "${old}"`);
  const range = new vscode.Range(
    document.positionAt(start),
    document.positionAt(start + old.length),
  );
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, range, text);
  assert.ok(await vscode.workspace.applyEdit(edit), "VS Code refused the edit");
}

/** Saves first, since a question about unsaved changes would stop the run. */
export async function closeEditors(): Promise<void> {
  await vscode.workspace.saveAll(false);
  await closeWith("workbench.action.closeAllEditors");
}

/** Closes untitled documents too, with no question about saving them. */
export function discardEditors(): Promise<void> {
  return closeWith("workbench.action.revertAndCloseActiveEditor");
}

function closeWith(command: string): Promise<void> {
  return eventually(async () => {
    await vscode.commands.executeCommand(command);
    assert.deepEqual(
      vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label)),
      [],
    );
  });
}
