import * as vscode from "vscode";
import type { TrustParams } from "../server/protocol";

const ownFolders: string[] = [];

/** For a folder of the extension's own, which needs no trust. */
export function allowReading(folder: string): void {
  ownFolders.push(folder);
}

export function trustParams(): TrustParams {
  return { trusted: vscode.workspace.isTrusted, ownFolders };
}

/** The folders that files must be in, while the workspace is not trusted. Undefined if they may be anywhere. */
export function readableFolders(): string[] | undefined {
  if (vscode.workspace.isTrusted) return undefined;
  return [...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath), ...ownFolders];
}
