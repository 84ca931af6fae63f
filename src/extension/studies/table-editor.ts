import * as vscode from "vscode";
import { InputError } from "../../core/input-error";
import { asPlainText } from "../plain-text";
import { connectPanel } from "./connect-panel";
import { TableDocument } from "./table-document";

export const VIEW_TYPE = "sourcebound.studies";

/** Gives `*.studies.json` files VS Code's own undo, saving and recovery. */
export class TableEditor implements vscode.CustomEditorProvider<TableDocument> {
  private readonly edited = new vscode.EventEmitter<
    vscode.CustomDocumentEditEvent<TableDocument>
  >();
  readonly onDidChangeCustomDocument = this.edited.event;
  private readonly resolved = new vscode.EventEmitter<TableDocument>();
  private readonly documents = new Set<TableDocument>();
  private readonly panels = new Map<TableDocument, vscode.WebviewPanel>();
  /** The studies process. */
  readonly script: string;

  constructor(private readonly extension: vscode.Uri) {
    this.script = vscode.Uri.joinPath(extension, "dist", "studies.js").fsPath;
  }

  /** Shows a table where it is open already, or else beside the editor. */
  async open(uri: vscode.Uri): Promise<TableDocument> {
    const isWanted = (document: TableDocument): boolean =>
      document.uri.toString() === uri.toString();
    for (const [document, panel] of this.panels) {
      if (!isWanted(document)) continue;
      panel.reveal();
      return document;
    }
    // The command can return before the editor is resolved.
    const opened = new Promise<TableDocument>((resolve) => {
      const listener = this.resolved.event((document) => {
        if (!isWanted(document)) return;
        listener.dispose();
        resolve(document);
      });
    });
    const isEmpty = vscode.window.tabGroups.activeTabGroup.tabs.length === 0;
    await vscode.commands.executeCommand("vscode.openWith", uri, VIEW_TYPE, {
      viewColumn: isEmpty ? vscode.ViewColumn.Active : vscode.ViewColumn.Beside,
      preview: false,
    });
    return opened;
  }

  isOpen(document: TableDocument): boolean {
    return this.documents.has(document);
  }

  async openCustomDocument(
    uri: vscode.Uri,
    { backupId }: vscode.CustomDocumentOpenContext,
  ): Promise<TableDocument> {
    const document: TableDocument = new TableDocument(
      uri,
      (step) => {
        // Closing a table ends its import, which makes a last step.
        if (this.isOpen(document)) this.edited.fire({ document, ...step });
      },
      () => this.documents.delete(document),
    );
    this.documents.add(document);
    await (backupId ? document.recover(vscode.Uri.parse(backupId)) : document.load());
    return document;
  }

  resolveCustomEditor(document: TableDocument, panel: vscode.WebviewPanel): void {
    connectPanel(panel, document, this.extension, this.script);
    this.panels.set(document, panel);
    panel.onDidDispose(() => this.panels.get(document) === panel && this.panels.delete(document));
    this.resolved.fire(document);
  }

  saveCustomDocument(document: TableDocument): Promise<void> {
    return document.save().catch(failPlainly);
  }

  saveCustomDocumentAs(document: TableDocument, destination: vscode.Uri): Promise<void> {
    return document.saveAs(destination).catch(failPlainly);
  }

  revertCustomDocument(document: TableDocument): Promise<void> {
    return document.load();
  }

  async backupCustomDocument(
    document: TableDocument,
    { destination }: vscode.CustomDocumentBackupContext,
  ): Promise<vscode.CustomDocumentBackup> {
    await document.saveAs(destination);
    return {
      id: destination.toString(),
      delete: () => void vscode.workspace.fs.delete(destination).then(undefined, () => undefined),
    };
  }

  dispose(): void {
    for (const document of this.documents) document.dispose();
    this.edited.dispose();
    this.resolved.dispose();
  }
}

/** VS Code shows the cause in a notification, and it may quote a damaged file. */
function failPlainly(error: unknown): never {
  throw error instanceof InputError ? new InputError(asPlainText(error.message)) : error;
}
