import * as vscode from "vscode";
import { SECTION } from "../server/settings";

export const RESUME = "sourcebound.resume";
const KEY = "paused";

export function registerPause(): vscode.Disposable {
  const tell = (): void =>
    void vscode.commands.executeCommand("setContext", "sourcebound.isPaused", settings().get(KEY));
  tell();
  return vscode.Disposable.from(
    vscode.commands.registerCommand("sourcebound.pause", () => setPaused(true)),
    vscode.commands.registerCommand(RESUME, () => setPaused(false)),
    vscode.workspace.onDidChangeConfiguration(tell),
    vscode.window.onDidChangeActiveTextEditor(tell),
  );
}

/** Writes where the value for the active file comes from, so that no other setting overrides it. */
async function setPaused(isPaused: boolean): Promise<void> {
  const { Global, Workspace, WorkspaceFolder } = vscode.ConfigurationTarget;
  const { workspaceFolderValue, workspaceValue } = settings().inspect<boolean>(KEY) ?? {};
  if (workspaceFolderValue !== undefined) await settings().update(KEY, isPaused, WorkspaceFolder);
  else if (workspaceValue !== undefined) await settings().update(KEY, isPaused, Workspace);
  else await settings().update(KEY, isPaused || undefined, Global);
}

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration(SECTION, vscode.window.activeTextEditor?.document.uri);
}
