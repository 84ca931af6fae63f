import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Scratches } from "../scratch/scratches";
import type { StatusItem } from "../status";
import { command } from "../show-errors";
import { ActiveSummary } from "./active-summary";
import { APPLY, REMEDY, SHOW, VIEW } from "./commands";
import { applyRowFix, decide } from "./decisions";
import { showSummary } from "../editors";
import { EvidenceHighlight } from "./evidence";
import { exportReport } from "./export-report";
import { Navigation } from "./navigation";
import { ReviewView } from "./review-view";
import type { Row, Target } from "./rows";

export interface ReviewParts {
  readonly summary: ActiveSummary;
  readonly view: ReviewView;
  readonly highlight: EvidenceHighlight;
}

/** Adds the Review view and its commands. */
export function registerReview(
  context: vscode.ExtensionContext,
  client: LanguageClient,
  statuses: StatusItem,
  scratches: Scratches,
): ReviewParts {
  const summary = new ActiveSummary(client, statuses);
  const view = new ReviewView(summary, scratches);
  const highlight = new EvidenceHighlight(summary);
  const navigation = new Navigation(summary, view);

  // A key binding passes no row.
  const onRow = (name: string, run: (target: Target) => Promise<void>): vscode.Disposable =>
    command(name, (row?: Row | null) => {
      const target = (row ?? view.tree.selection[0])?.target;
      return target && run(target);
    });

  async function remedy(): Promise<void> {
    const { command, arguments: args = [] } = view.remedy() ?? {};
    if (!command || !summary.document) return;
    // The command acts on the active editor, which may be a source.
    await showSummary(summary.document);
    await vscode.commands.executeCommand(command, ...(args as unknown[]));
  }

  context.subscriptions.push(
    summary,
    view,
    highlight,
    navigation,
    onRow(SHOW, (target) => navigation.show(target)),
    onRow(APPLY, applyRowFix),
    onRow(`${VIEW}.accept`, (target) => decide(target, true)),
    onRow(`${VIEW}.unaccept`, (target) => decide(target, false)),
    command(REMEDY, remedy),
    command(`${VIEW}.next`, () => navigation.step(1)),
    command(`${VIEW}.previous`, () => navigation.step(-1)),
    command(`${VIEW}.showFindings`, () => view.filter(true)),
    command(`${VIEW}.showAll`, () => view.filter(false)),
    // The view's title bar passes the row that has the focus.
    command("sourcebound.exportReport", (given: unknown) =>
      exportReport(summary, given instanceof vscode.Uri ? given : undefined),
    ),
  );
  return { summary, view, highlight };
}
