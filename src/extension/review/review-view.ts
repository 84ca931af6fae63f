import * as vscode from "vscode";
import { countsOf } from "../../core/review/labels";
import type { ReviewedSentence } from "../../core/review/review";
import type { Scratches } from "../scratch/scratches";
import { appearanceOf, type Shown } from "../status-appearance";
import type { ActiveSummary, Reviewing } from "./active-summary";
import { REMEDY, VIEW } from "./commands";
import { rowsOf, type Row } from "./rows";

/** Chooses the view's welcome text and buttons in package.json. */
export type State = Shown["state"] | "none";

/** The tree of the active summary's sentences. */
export class ReviewView implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly tree: vscode.TreeView<Row>;
  state: State = "none";
  private onlyFindings = false;
  private rows: Row[] = [];
  private drawn?: Reviewing;
  private endProgress?: () => void;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly summary: ActiveSummary,
    private readonly scratches: Scratches,
  ) {
    this.tree = vscode.window.createTreeView(VIEW, { treeDataProvider: this });
    this.listeners = vscode.Disposable.from(
      this.tree,
      this.changed,
      summary.onDidChange(() => this.draw()),
    );
    this.draw();
  }

  getChildren(row?: Row): Row[] {
    return row ? row.children : this.rows;
  }

  getParent(row: Row): Row | undefined {
    return row.parent;
  }

  getTreeItem(row: Row): Row {
    return row;
  }

  isListed({ findings }: ReviewedSentence): boolean {
    return !this.onlyFindings || findings.length > 0;
  }

  filter(onlyFindings: boolean): void {
    this.onlyFindings = onlyFindings;
    this.drawn = undefined;
    setContext("onlyFindings", onlyFindings);
    this.draw();
  }

  /** Selects a sentence's row, unless the writer is already among the rows under it. */
  async select({ start }: ReviewedSentence, expand = false): Promise<void> {
    const isIt = (row?: Row): boolean => row?.target?.sentence.start === start;
    const row = this.rows.find(isIt);
    if (!row || !this.tree.visible || (isIt(this.tree.selection[0]) && !expand)) return;
    // The row is gone if a new check has just come in.
    await this.tree.reveal(row, { expand }).then(undefined, () => undefined);
  }

  /** What would get the summary checked. */
  remedy(): vscode.Command | undefined {
    const { document, status = { state: "unlinked" } } = this.summary;
    return document && appearanceOf(status, this.scratches.of(document)).command;
  }

  dispose(): void {
    this.endProgress?.();
    this.listeners.dispose();
  }

  private draw(): void {
    const { document, status, latest, current } = this.summary;
    const isAwaited = status?.state === "checked" && !current;
    this.state = isAwaited ? "checking" : (status?.state ?? (document ? "unlinked" : "none"));
    setContext("state", this.state);
    this.showProgress(this.state === "checking");
    this.tree.message = this.message();
    const value = status?.state === "checked" ? status.findings : 0;
    if (this.state !== "checking" || !latest)
      this.tree.badge = { value, tooltip: `${value} finding${value === 1 ? "" : "s"}` };
    if (latest && latest === this.drawn) return;
    this.drawn = latest;
    this.rows = latest
      ? rowsOf(latest).filter(({ target }) => target && this.isListed(target.sentence))
      : this.remedyRows();
    this.changed.fire();
  }

  /** With no message and no rows, VS Code shows the welcome text. */
  private message(): string | undefined {
    const { status, latest } = this.summary;
    if (status?.state === "failed") return `Not checked. ${status.cause}`;
    if (!latest) return undefined;
    const { review, document } = latest;
    const name = this.scratches.of(document)?.selection ? "The selection" : review.summary;
    const counts = countsOf(review).replace(/(?<=\d) /g, "\u00A0");
    // Of about the same length, so that the rows do not jump at each edit.
    if (this.state === "checking") return `Checking… It was: ${counts}.`;
    const isEmpty = !review.sentences.some((sentence) => this.isListed(sentence));
    return `${name}: ${counts}.${isEmpty ? " No findings." : ""}`;
  }

  /** Welcome text cannot hold a cause, so a failure gets a message, and its button is a row. */
  private remedyRows(): Row[] {
    const remedy = this.state === "failed" && this.remedy();
    if (!remedy) return [];
    const { title } = remedy;
    const iconPath = new vscode.ThemeIcon("arrow-right");
    return [
      { id: title, label: title, iconPath, children: [], command: { title, command: REMEDY } },
    ];
  }

  private showProgress(isBusy: boolean): void {
    if (isBusy === (this.endProgress !== undefined)) return;
    this.endProgress?.();
    this.endProgress = undefined;
    if (!isBusy) return;
    const ended = new Promise<void>((resolve) => (this.endProgress = resolve));
    void vscode.window.withProgress({ location: { viewId: VIEW } }, () => ended);
  }
}

function setContext(key: string, value: unknown): void {
  void vscode.commands.executeCommand("setContext", `${VIEW}.${key}`, value);
}
