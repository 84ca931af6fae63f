import { basename } from "node:path";
import * as vscode from "vscode";
import type { DraftRequest } from "../../core/draft/draft";
import { InputError, messageOf } from "../../core/input-error";
import { correctedStudies } from "../../core/studies/table/corrected-studies";
import { TABLE_SUFFIX } from "../../formats/table/json";
import type { Drafted } from "../../panel/messages";
import { resultOf } from "../../server/studies/fork-job";
import type { DraftInput, Jobs } from "../../server/studies/requests";
import { addToBibliography, bibliographyOf, keyed } from "../../workspace/bibliography";
import { refuseOutside } from "../../workspace/confine";
import { draftDocument } from "../../workspace/draft-file";
import { findSources } from "../../workspace/find-sources";
import { frontMatterSources } from "../../workspace/front-matter";
import { linkInFrontMatter } from "../../workspace/link";
import { freePlace, writeWhole } from "../files";
import { asPlainText } from "../plain-text";
import { runJob } from "../studies/run-job";
import type { TableDocument } from "../studies/table-document";
import { readableFolders } from "../trust";
import { applyEdits } from "./apply-edits";

/** What the Draft tab of one panel asks for. */
export class PanelDrafts implements vscode.Disposable {
  private running?: AbortController;

  constructor(
    private readonly table: TableDocument,
    private readonly script: string,
  ) {}

  /** Nothing if a later request took its place. */
  async preview(request: DraftRequest): Promise<Drafted | undefined> {
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    try {
      return { draft: await this.draft(request, signal) };
    } catch (error) {
      return signal.aborted ? undefined : { failure: messageOf(error) };
    }
  }

  /** Writes the draft to a new file beside the table, and shows it. */
  async open(request: DraftRequest): Promise<void> {
    await this.saveTable();
    const { markdown, subject, cited, message } = await this.draft(request);
    if (message) throw new InputError(message);
    const path = `${this.table.uri.path.slice(0, -TABLE_SUFFIX.length)}.draft`;
    const uri = await freePlace(this.table.uri.with({ path }), ".md");
    const bibliography = bibliographyOf(uri.fsPath);
    const links = {
      sources: [basename(this.table.uri.path)],
      bibliography: keyed(cited).length ? basename(bibliography) : undefined,
    };
    await refuseOutside(bibliography, readableFolders());
    await addToBibliography(bibliography, cited);
    await writeWhole(uri, draftDocument({ markdown, subject }, links));
    await vscode.window.showTextDocument(uri, { viewColumn: otherColumn(), preview: false });
  }

  /** Puts the draft below the cursor of the Markdown document in view, and links that to the table. */
  async insert(request: DraftRequest): Promise<void> {
    const editor = await markdownEditor();
    if (!editor) return;
    await this.saveTable();
    const { document, selection, viewColumn } = editor;
    const [summary, text] = [document.uri.fsPath, document.getText()];
    const input = { ...this.input(request), text, offset: document.offsetAt(selection.end) };
    const { edits, cited } = await resultOf(runJob(this.script, { job: "insert", input }));
    // Front matter takes the place of every other link, so those move into it.
    const kept = frontMatterSources(summary, text).length
      ? []
      : await findSources(summary, text, { within: readableFolders() });
    const link = linkInFrontMatter({ summary, sources: [...kept, this.table.uri.fsPath] }, text);
    await applyEdits(document, text, { edits: [link, ...edits], cited });
    await vscode.window.showTextDocument(document, viewColumn);
  }

  dispose(): void {
    this.running?.abort();
  }

  private draft(request: DraftRequest, signal?: AbortSignal): Promise<Jobs["draft"]["report"]> {
    return resultOf(runJob(this.script, { job: "draft", input: this.input(request) }, signal));
  }

  private input(request: DraftRequest): DraftInput {
    return {
      path: this.table.uri.fsPath,
      studies: correctedStudies(this.table.history.table),
      request,
    };
  }

  /** The checker reads the table from disk. */
  private async saveTable(): Promise<void> {
    const { uri } = this.table;
    if (uri.scheme !== "file" || !(await vscode.workspace.save(uri))) {
      throw new InputError("Save the table first, so that the draft can be linked to it.");
    }
  }
}

async function markdownEditor(): Promise<vscode.TextEditor | undefined> {
  const editors = vscode.window.visibleTextEditors.filter(
    ({ document }) => document.languageId === "markdown" && document.uri.scheme === "file",
  );
  if (editors.length === 0)
    throw new InputError(
      "Open a saved Markdown document beside the panel, and put the cursor where the draft is to go.",
    );
  if (editors.length === 1) return editors[0];
  const choices = editors.map((editor) => ({
    label: asPlainText(vscode.workspace.asRelativePath(editor.document.uri)),
    editor,
  }));
  return (await vscode.window.showQuickPick(choices, { title: "Insert the Draft Into" }))?.editor;
}

function otherColumn(): vscode.ViewColumn {
  return (
    vscode.window.tabGroups.all.find(({ isActive }) => !isActive)?.viewColumn ??
    vscode.ViewColumn.Beside
  );
}
