import * as vscode from "vscode";
import type { Range } from "../../core/text/span";
import type { Scratch } from "../../server/protocol";
import { followed } from "../../server/selection";
import { rangeIn } from "../editors";

/** As the server's `Scratch`, but with the selection in offsets. */
export interface Kept extends Omit<Scratch, "selection"> {
  readonly selection?: Range;
}

type Send = (document: vscode.TextDocument, scratch?: Scratch) => Promise<void>;

/** The scratch checks of open documents. They are kept here, so that they outlive a server. */
export class Scratches implements vscode.Disposable {
  private readonly kept = new Map<vscode.TextDocument, Kept>();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listeners = vscode.Disposable.from(
    this.changed,
    vscode.workspace.onDidChangeTextDocument((event) => this.follow(event)),
    vscode.workspace.onDidSaveTextDocument((saved) => this.moveTo(saved)),
    // This also comes when a document only changes its language.
    vscode.workspace.onDidCloseTextDocument(
      (closed) => closed.isClosed && this.kept.delete(closed),
    ),
  );

  constructor(private readonly send: Send) {}

  of(document: vscode.TextDocument): Kept | undefined {
    return this.kept.get(document);
  }

  selectionIn(document: vscode.TextDocument): vscode.Range | undefined {
    const selection = this.of(document)?.selection;
    return selection && rangeIn(document, selection);
  }

  /** With no scratch check, ends the document's. */
  async set(document: vscode.TextDocument, scratch?: Kept): Promise<void> {
    if (scratch) this.kept.set(document, scratch);
    else this.kept.delete(document);
    this.changed.fire();
    await (scratch ? this.tellServer(document) : this.send(document));
  }

  async tellServer(document: vscode.TextDocument): Promise<void> {
    const scratch = this.of(document);
    if (!scratch) return;
    const range = this.selectionIn(document);
    // VS Code writes its own ranges to JSON as pairs.
    await this.send(document, {
      ...scratch,
      selection: range && { start: range.start, end: range.end },
    });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const scratch = this.of(document);
    if (!scratch?.selection) return;
    const selection = contentChanges
      .map(({ rangeOffset: start, rangeLength, text }) => ({
        start,
        end: start + rangeLength,
        text,
      }))
      .reduce(followed, scratch.selection);
    this.kept.set(document, { ...scratch, selection });
    this.changed.fire();
  }

  /** VS Code saves an untitled document by writing its text to another, and does not say which. */
  private async moveTo(saved: vscode.TextDocument): Promise<void> {
    if (this.kept.has(saved)) return;
    for (const [document, scratch] of this.kept) {
      if (document.isUntitled && document.getText() === saved.getText())
        return this.set(saved, scratch);
    }
  }
}
