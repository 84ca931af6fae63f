import * as vscode from "vscode";
import { State, type LanguageClient } from "vscode-languageclient/node";
import { STATUS_METHOD, type StatusParams } from "../server/protocol";
import { isNamedSummary } from "../workspace/file-names";
import { CHECKABLE } from "./client";
import type { Scratches } from "./scratch/scratches";
import { appearanceOf, type Shown } from "./status-appearance";

/** The language status item, which shows for summaries alone. */
export class StatusItem implements vscode.Disposable {
  readonly item = vscode.languages.createLanguageStatusItem("sourcebound.status", []);
  private readonly statuses = new Map<string, Shown>();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listeners: { dispose(): unknown }[];

  constructor(
    private readonly client: LanguageClient,
    private readonly scratches: Scratches,
  ) {
    this.item.name = "Sourcebound";
    this.listeners = [
      client.onNotification(STATUS_METHOD, ({ uri, status }: StatusParams) => {
        if (status.state === "none") this.statuses.delete(uri);
        else this.statuses.set(uri, status);
        this.draw();
      }),
      client.onDidChangeState(({ newState }) => {
        // A new server reports afresh on all that is open.
        if (newState === State.Running) this.statuses.clear();
        this.draw();
      }),
      scratches.onDidChange(() => this.draw()),
      vscode.window.onDidChangeActiveTextEditor(() => this.draw()),
    ];
  }

  dispose(): void {
    vscode.Disposable.from(this.item, this.changed, ...this.listeners).dispose();
  }

  private draw(): void {
    const document = vscode.window.activeTextEditor?.document;
    const shown = document && this.statusOf(document);
    this.item.selector = shown ? CHECKABLE : [];
    if (shown) Object.assign(this.item, appearanceOf(shown, this.scratches.of(document)));
    this.changed.fire();
  }

  statusOf(document: vscode.TextDocument): Shown | undefined {
    const status = this.statuses.get(document.uri.toString());
    const { state } = this.client;
    if (state === State.Running) return status;
    if (!status && !this.scratches.of(document) && !isNamedSummary(document.fileName))
      return undefined;
    return { state: state === State.Starting ? "checking" : "stopped" };
  }
}
