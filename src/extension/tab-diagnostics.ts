import * as vscode from "vscode";
import type { HandleDiagnosticsSignature } from "vscode-languageclient";
import { allTabs } from "./editors";

interface Published {
  readonly diagnostics: vscode.Diagnostic[];
  readonly show: HandleDiagnosticsSignature;
  readonly isShown: boolean;
}

/**
 * Shows findings only for documents that have a tab. VS Code keeps a document open for minutes
 * after its tab closes if any extension has asked for it.
 */
export class TabDiagnostics implements vscode.Disposable {
  private readonly published = new Map<string, Published>();
  private readonly listener = vscode.window.tabGroups.onDidChangeTabs(() => {
    for (const [key, { diagnostics, show, isShown }] of this.published)
      if (isShown !== hasTab(key)) this.publish(vscode.Uri.parse(key), diagnostics, show);
  });

  publish(
    uri: vscode.Uri,
    diagnostics: vscode.Diagnostic[],
    show: HandleDiagnosticsSignature,
  ): void {
    const key = uri.toString();
    const isShown = hasTab(key);
    if (diagnostics.length) this.published.set(key, { diagnostics, show, isShown });
    else this.published.delete(key);
    show(uri, isShown ? diagnostics : []);
  }

  /** The server that found them is gone. */
  forget(): void {
    this.published.clear();
  }

  dispose(): void {
    this.listener.dispose();
  }
}

function hasTab(uri: string): boolean {
  return allTabs().some(({ input }) => {
    if (input instanceof vscode.TabInputTextDiff)
      return [input.original, input.modified].some((side) => side.toString() === uri);
    const isText = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
    return isText && input.uri.toString() === uri;
  });
}
