import * as vscode from "vscode";

/** The folders that files must be in, while the workspace is not trusted. Undefined if they may be anywhere. */
export function readableFolders(): string[] | undefined {
  if (vscode.workspace.isTrusted) return undefined;
  return (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
}
