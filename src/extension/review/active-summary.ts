import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { REVIEW_METHOD, type ReviewResult } from "../../server/review/protocol";
import { CHECKABLE } from "../client";
import type { StatusItem } from "../status";
import type { Shown } from "../status-appearance";
import { columnOf } from "../editors";

/** A review, with the document that it is of. */
export interface Reviewing extends ReviewResult {
  readonly document: vscode.TextDocument;
}

/** The summary that the writer is working on. It stays the same while they read its sources. */
export class ActiveSummary implements vscode.Disposable {
  document?: vscode.TextDocument;
  status?: Shown;
  /** Kept while the next check runs, so that the view does not blink at each keystroke. */
  latest?: Reviewing;
  private sources: readonly string[] = [];
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly client: LanguageClient,
    private readonly statuses: StatusItem,
  ) {
    this.listeners = vscode.Disposable.from(
      this.changed,
      statuses.onDidChange(() => this.follow()),
      vscode.window.onDidChangeActiveTextEditor(() => this.follow()),
      vscode.window.tabGroups.onDidChangeTabs(() => this.follow()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        // The review is out of date before the server can say so.
        if (document === this.document && this.status?.state === "checked") this.changed.fire();
        // A source may be a summary too, and editing it shows which of the two is meant.
        if (this.isSource(document.uri) && statuses.statusOf(document)) this.follow(true);
      }),
    );
    this.follow();
  }

  /** The review of the text as it is now, if there is one yet. */
  get current(): Reviewing | undefined {
    const { latest, status } = this;
    return status?.state === "checked" && latest?.version === this.document?.version
      ? latest
      : undefined;
  }

  /** Waits for a running check. Undefined if the text is not checked, or was edited meanwhile. */
  async settled(): Promise<Reviewing | undefined> {
    const { document } = this;
    if (!document) return undefined;
    const result = await this.client
      .sendRequest<ReviewResult | null>(REVIEW_METHOD, { uri: document.uri.toString() })
      // The status tells of a server that has died.
      .catch(() => null);
    return result?.version === document.version ? { ...result, document } : undefined;
  }

  isSource(uri: vscode.Uri): boolean {
    return this.sources.includes(uri.toString());
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(intoSource = false): void {
    const document = this.chosen(intoSource);
    const status = document && this.statuses.statusOf(document);
    if (document === this.document && status === this.status) return;
    if (document !== this.document) [this.sources, this.latest] = [[], undefined];
    [this.document, this.status] = [document, status];
    if (status?.state === "checked") {
      this.sources = status.sources.map((uri) => vscode.Uri.parse(uri).toString());
      void this.load(status);
    } else if (status?.state !== "checking") this.latest = undefined;
    this.changed.fire();
  }

  private chosen(intoSource: boolean): vscode.TextDocument | undefined {
    const active = vscode.window.activeTextEditor?.document;
    const kept = this.document && columnOf(this.document.uri) ? this.document : undefined;
    if (!active || active.isClosed || !vscode.languages.match(CHECKABLE, active)) return kept;
    return kept && this.isSource(active.uri) && !intoSource ? kept : active;
  }

  private async load(status: Shown): Promise<void> {
    const latest = await this.settled();
    if (!latest || status !== this.status) return;
    this.latest = latest;
    this.changed.fire();
  }
}
