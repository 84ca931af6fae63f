import * as vscode from "vscode";
import type { Quote } from "../../core/review/quotes";
import { evidenceAt, sentenceAt } from "../../core/review/review";
import { keyOf } from "../../server/review/protocol";
import type { ActiveSummary, Reviewing } from "./active-summary";
import { columnOf, editorsOf, toLocation } from "../editors";

/**
 * Highlights the evidence for the sentence at the summary's cursor, in whichever of its sources are
 * in view. After Go to Definition, VS Code's own highlight lasts only a moment.
 */
export class EvidenceHighlight implements vscode.Disposable {
  locations: readonly vscode.Location[] = [];
  /** Where the cursor was when the summary was last in view. */
  private cursor?: { readonly document: vscode.TextDocument; readonly position: vscode.Position };
  private readonly mark = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("editor.findMatchHighlightBackground"),
    outline: "1px dashed",
    outlineColor: new vscode.ThemeColor("contrastActiveBorder"),
    overviewRulerColor: new vscode.ThemeColor("editorOverviewRuler.findMatchForeground"),
    overviewRulerLane: vscode.OverviewRulerLane.Center,
  });
  private readonly listeners: vscode.Disposable;

  constructor(private readonly summary: ActiveSummary) {
    this.listeners = vscode.Disposable.from(
      this.mark,
      summary.onDidChange(() => this.draw()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.draw(textEditor)),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private draw(moved = vscode.window.activeTextEditor): void {
    const { document, current } = this.summary;
    if (moved && moved.document === document)
      this.cursor = { document, position: moved.selection.active };
    const isDrawn = this.locations.length > 0;
    this.locations = current ? this.evidenceAtCursor(current) : [];
    if (!isDrawn && this.locations.length === 0) return;
    for (const editor of vscode.window.visibleTextEditors) {
      const own = this.locations.filter(({ uri }) => editorsOf(uri).includes(editor));
      editor.setDecorations(
        this.mark,
        own.map(({ range }) => range),
      );
    }
  }

  private evidenceAtCursor(reviewing: Reviewing): vscode.Location[] {
    const { document, review } = reviewing;
    if (this.cursor?.document !== document) return [];
    const offset = document.offsetAt(this.cursor.position);
    const sentence = sentenceAt(review, offset);
    return (sentence ? evidenceAt(sentence, offset) : []).flatMap(
      (quote) => locationOf(quote, reviewing) ?? [],
    );
  }
}

/** Opens a passage next to its summary, and leaves the focus where it is. */
export async function showEvidence(quote: Quote, reviewing: Reviewing): Promise<void> {
  const location = locationOf(quote, reviewing);
  if (!location) return;
  const { uri, range } = location;
  const own = columnOf(reviewing.document.uri);
  const groups = vscode.window.tabGroups.all.map(({ viewColumn }) => viewColumn);
  const viewColumn =
    [columnOf(uri), ...groups].find((column) => column && column !== own) ??
    vscode.ViewColumn.Beside;
  const editor = await vscode.window.showTextDocument(uri, { viewColumn, preserveFocus: true });
  editor.selection = new vscode.Selection(range.start, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

function locationOf(quote: Quote, { locations }: Reviewing): vscode.Location | undefined {
  const location = locations[keyOf(quote)];
  return location && toLocation(location);
}
