import * as vscode from "vscode";
import { InputError } from "../../core/input-error";
import { findSources } from "../../workspace/find-sources";
import { CHECKABLE, NO_SUMMARY } from "../client";
import { command } from "../show-errors";
import { readableFolders } from "../trust";
import { chooseSources, type Sources } from "./choose-sources";
import type { Scratches } from "./scratches";

export const CHECK_AGAINST = "sourcebound.checkAgainst";

/** Adds the commands that check a document or a selection, and record nothing in any file. */
export function registerScratch(scratches: Scratches): vscode.Disposable {
  const mark = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("editor.findRangeHighlightBackground"),
    outline: "1px dashed",
    outlineColor: new vscode.ThemeColor("contrastActiveBorder"),
  });
  const draw = (): void => {
    for (const editor of vscode.window.visibleTextEditors) {
      const selection = scratches.selectionIn(editor.document);
      editor.setDecorations(mark, selection ? [selection] : []);
    }
    const document = vscode.window.activeTextEditor?.document;
    const isScratch = document !== undefined && scratches.of(document) !== undefined;
    void vscode.commands.executeCommand("setContext", "sourcebound.isScratch", isScratch);
  };
  return vscode.Disposable.from(
    mark,
    scratches.onDidChange(draw),
    vscode.window.onDidChangeVisibleTextEditors(draw),
    vscode.window.onDidChangeActiveTextEditor(draw),
    command(CHECK_AGAINST, (given: unknown) => checkDocument(scratches, given)),
    command("sourcebound.checkSelection", (given: unknown) => checkSelection(scratches, given)),
    command("sourcebound.endScratch", () => scratches.set(activeEditor().document)),
  );
}

async function checkDocument(scratches: Scratches, given: unknown): Promise<void> {
  const { document } = activeEditor();
  const kept = scratches.of(document);
  const present = kept?.selection && (await presentSources(document, scratches));
  const sources = sourcesIn(given) ?? (await chooseSources(document.uri, present));
  if (sources)
    await scratches.set(document, (sources.files ?? sources.pasted) ? sources : undefined);
}

async function checkSelection(scratches: Scratches, given: unknown): Promise<void> {
  const editor = activeEditor();
  const { document } = editor;
  if (editor.selection.isEmpty) throw new InputError("Select the sentences to check first.");
  const sources =
    sourcesIn(given) ??
    (await chooseSources(document.uri, await presentSources(document, scratches)));
  const { start, end } = editor.selection;
  const selection = { start: document.offsetAt(start), end: document.offsetAt(end) };
  if (sources) await scratches.set(document, { ...sources, selection });
}

async function presentSources(
  document: vscode.TextDocument,
  scratches: Scratches,
): Promise<Sources | undefined> {
  const { files, pasted } = scratches.of(document) ?? {};
  if (files ?? pasted) return { files, pasted };
  if (document.isUntitled) return undefined;
  const linked = await findSources(document.fileName, document.getText(), {
    within: readableFolders(),
  }).catch(() => []);
  return linked.length ? {} : undefined;
}

/** A key binding or another extension may give the sources. A menu gives the document's URI. */
function sourcesIn(given: unknown): Sources | undefined {
  return typeof given === "object" && given && !(given instanceof vscode.Uri) ? given : undefined;
}

function activeEditor(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !vscode.languages.match(CHECKABLE, editor.document))
    throw new InputError(NO_SUMMARY);
  return editor;
}
