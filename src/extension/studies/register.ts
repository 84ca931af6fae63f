import * as vscode from "vscode";
import { registerUpdates } from "../drafts/updates";
import { chooseInput } from "./choose-input";
import { compareStudies } from "./compare-studies";
import { command } from "../show-errors";
import { TableEditor, VIEW_TYPE } from "./table-editor";

/** Adds the study panel, and the commands that compare studies and update summaries. */
export function registerStudies(context: vscode.ExtensionContext): void {
  const editor = new TableEditor(context.extensionUri);
  // The Explorer passes the file that was clicked, and then all that are selected.
  const compare = async (clicked?: vscode.Uri, selected?: vscode.Uri[]): Promise<void> => {
    const uris = selected?.length ? selected : clicked && [clicked];
    const input = uris ? { paths: uris.map((uri) => uri.fsPath) } : await chooseInput();
    if (input) await compareStudies(input, editor);
  };
  registerUpdates(context, editor.script);
  context.subscriptions.push(
    editor,
    vscode.window.registerCustomEditorProvider(VIEW_TYPE, editor, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
    command("sourcebound.compareStudies", compare),
  );
}
