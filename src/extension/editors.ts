import * as vscode from "vscode";
import type { Location } from "vscode-languageclient";
import type { Range, Span } from "../core/text/span";

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
}

/** The group in which a file has a tab, with a preference for one where it is in view. */
export function columnOf(uri: vscode.Uri): vscode.ViewColumn | undefined {
  const tabs = allTabs().filter(({ input }) => {
    const shown =
      input instanceof vscode.TabInputText
        ? input.uri
        : input instanceof vscode.TabInputTextDiff && input.modified;
    return shown && shown.toString() === uri.toString();
  });
  return (tabs.find(({ isActive }) => isActive) ?? tabs[0])?.group.viewColumn;
}

export function editorsOf(uri: vscode.Uri): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(
    ({ document }) => document.uri.toString() === uri.toString(),
  );
}

/** Brings a summary to the front of the group that it is in. */
export function showSummary(
  document: vscode.TextDocument,
  preserveFocus = false,
): Thenable<vscode.TextEditor> {
  const viewColumn = columnOf(document.uri);
  return vscode.window.showTextDocument(document, { viewColumn, preserveFocus });
}

export function rangeIn(document: vscode.TextDocument, { start, end }: Range): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function editOf(
  document: vscode.TextDocument,
  edits: readonly Span[],
): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const span of edits) edit.replace(document.uri, rangeIn(document, span), span.text);
  return edit;
}

export function toLocation({ uri, range: { start, end } }: Location): vscode.Location {
  const range = new vscode.Range(start.line, start.character, end.line, end.character);
  return new vscode.Location(vscode.Uri.parse(uri), range);
}
