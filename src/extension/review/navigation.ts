import * as vscode from "vscode";
import { sentenceAt, type ReviewedSentence } from "../../core/review/review";
import type { ActiveSummary } from "./active-summary";
import { rangeIn, showSummary } from "../editors";
import { showEvidence } from "./evidence";
import type { ReviewView } from "./review-view";
import type { Target } from "./rows";

/** Moves the editors and the view from sentence to sentence, and keeps them on the same one. */
export class Navigation implements vscode.Disposable {
  private readonly listener: vscode.Disposable;

  constructor(
    private readonly summary: ActiveSummary,
    private readonly view: ReviewView,
  ) {
    this.listener = vscode.window.onDidChangeTextEditorSelection(({ textEditor }) =>
      this.follow(textEditor),
    );
  }

  /** Goes to the next or the previous sentence that the view lists, and round at the end. */
  async step(direction: 1 | -1): Promise<void> {
    const reviewing = await this.summary.settled();
    const listed = reviewing?.review.sentences.filter((each) => this.view.isListed(each)) ?? [];
    if (!reviewing || listed.length === 0) {
      vscode.window.setStatusBarMessage(reviewing ? "No findings" : "No checked summary", 3000);
      return;
    }
    const { selection, document } = await showSummary(reviewing.document);
    const cursor = document.offsetAt(selection.active);
    // A bare cursor at a sentence's start, as in a file just opened, has yet to visit it.
    const isAhead = ({ start }: ReviewedSentence): boolean =>
      start > cursor || (start === cursor && selection.isEmpty);
    const sentence =
      direction > 0
        ? (listed.find(isAhead) ?? listed[0])
        : (listed.findLast(({ end }) => end < cursor) ?? listed.at(-1));
    if (!sentence) return;
    await this.show({ reviewing, sentence });
    await this.view.select(sentence, true);
    if (!this.isSourceInView())
      await vscode.commands.executeCommand("editor.action.showHover", { focus: "noAutoFocus" });
  }

  /** Selects a sentence or a finding. A source that is in view follows, and so does a quote that was asked for. */
  async show({ reviewing, sentence, finding, quote }: Target): Promise<void> {
    const editor = await showSummary(reviewing.document, true);
    if (editor.document.version === reviewing.version) {
      const range = rangeIn(editor.document, finding ?? sentence);
      editor.selection = new vscode.Selection(range.end, range.start);
      editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
    const shown =
      quote ?? (this.isSourceInView() && (finding?.evidence[0] ?? sentence.evidence[0]));
    if (shown) await showEvidence(shown, reviewing);
  }

  dispose(): void {
    this.listener.dispose();
  }

  private follow({ document, selection }: vscode.TextEditor): void {
    const { current } = this.summary;
    if (current?.document !== document) return;
    const sentence = sentenceAt(current.review, document.offsetAt(selection.active));
    if (sentence) void this.view.select(sentence);
  }

  private isSourceInView(): boolean {
    return vscode.window.visibleTextEditors.some(({ document }) =>
      this.summary.isSource(document.uri),
    );
  }
}
