import { basename } from "node:path";
import * as vscode from "vscode";
import { InputError, messageOf } from "../../core/input-error";
import { EMPTY_TABLE, type Table } from "../../core/studies/table/table";
import type { Status } from "../../panel/messages";
import { asPlainText } from "../plain-text";
import { readTableText, tableIn, writeTable } from "./table-file";
import { type Step, TableHistory } from "./table-history";

/** What a table's file holds. */
interface Stored {
  readonly text?: string;
  readonly table: Table;
  readonly refusal?: string;
}

/** An open `*.studies.json`. */
export class TableDocument implements vscode.CustomDocument {
  status: Status = { problems: [] };
  /** Set while an import runs. */
  importing?: AbortController;
  readonly history: TableHistory;

  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly watcher: vscode.FileSystemWatcher;
  /** The file as last read or written; unknown after unsaved work is recovered. */
  private saved?: Stored;

  constructor(
    readonly uri: vscode.Uri,
    onStep: (step: Step) => void,
    private readonly onDispose: () => void,
  ) {
    this.history = new TableHistory(() => this.changed.fire(), onStep);
    // The file's own name might read as a pattern.
    const folder = new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*.json");
    this.watcher = vscode.workspace.createFileSystemWatcher(folder);
    for (const event of [this.watcher.onDidChange, this.watcher.onDidCreate]) {
      event((file) => void (file.path === uri.path && this.follow()));
    }
  }

  setStatus(change: Partial<Status>): void {
    this.status = { ...this.status, ...change };
    this.changed.fire();
  }

  /** Shows the file, or why it is refused. */
  async load(): Promise<void> {
    this.show(await storedAt(this.uri));
  }

  async recover(backup: vscode.Uri): Promise<void> {
    const text = await readTableText(backup);
    if (text === undefined) await this.load();
    else this.history.reset(tableIn(text));
  }

  async save(): Promise<void> {
    this.assertUsable();
    const old = await readTableText(this.uri);
    if (old !== undefined && old !== this.saved?.text) await this.confirmReplacing(old);
    const { table } = this.history;
    this.saved = { text: await writeTable(this.uri, table, old), table };
  }

  async saveAs(destination: vscode.Uri): Promise<void> {
    this.assertUsable();
    await writeTable(destination, this.history.table);
  }

  assertUsable(): void {
    if (this.status.refusal) throw new InputError(this.status.refusal);
  }

  dispose(): void {
    this.importing?.abort();
    this.watcher.dispose();
    this.changed.dispose();
    this.onDispose();
  }

  /** Shows another program's change, such as a pull, unless there is unsaved work. */
  private async follow(): Promise<void> {
    const isClean = (): boolean => this.history.table === this.saved?.table && !this.importing;
    const text = await readTableText(this.uri).catch(() => undefined);
    if (!isClean() || text === this.saved?.text) return;
    const stored = await storedAt(this.uri);
    // A correction may have been made meanwhile.
    if (isClean()) this.show(stored);
  }

  private show(stored: Stored): void {
    this.saved = stored;
    this.setStatus({ refusal: stored.refusal });
    this.history.reset(stored.table);
  }

  private async confirmReplacing(text: string): Promise<void> {
    // Throws for a damaged or newer file, which is never replaced.
    tableIn(text);
    const question = `${asPlainText(basename(this.uri.path))} may have changed since it was opened. Replace it?`;
    const answer = await vscode.window.showWarningMessage(question, { modal: true }, "Replace");
    if (!answer) throw new vscode.CancellationError();
  }
}

async function storedAt(uri: vscode.Uri): Promise<Stored> {
  try {
    const text = await readTableText(uri);
    return { text, table: tableIn(text) };
  } catch (error) {
    return { table: EMPTY_TABLE, refusal: messageOf(error) };
  }
}
