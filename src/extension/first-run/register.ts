import { join } from "node:path";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { LINK_SOURCES } from "../link-sources";
import type { ActiveSummary } from "../review/active-summary";
import { VIEW } from "../review/commands";
import { columnOf, rangeIn } from "../editors";
import { command, showErrors } from "../show-errors";
import { allowReading } from "../trust";
import { exampleCopy, type Copy } from "./example-copy";

const SUMMARY = "report.summary.md";
const CHECKING = [SUMMARY, "report.source.txt"];
const STUDIES = "garlic.ris";
const COMPARING = [STUDIES, "garlic-new.ris"];
/** The plainest of the example's errors. */
const FIRST_ERROR = "72";

/** Adds the commands that open the examples, which the walkthrough uses too. */
export function registerFirstRun(
  context: vscode.ExtensionContext,
  client: LanguageClient,
  summary: ActiveSummary,
): void {
  // The extension's own storage exists with no folder open, and lies on the machine that checks.
  const home = context.globalStorageUri.fsPath;
  allowReading(home);
  const copyOf = (names: readonly string[], fresh?: boolean): Promise<Copy> =>
    exampleCopy(context.asAbsolutePath("examples"), names, home, fresh);

  async function openExample(fresh = false): Promise<void> {
    const { folder, edited } = await copyOf(CHECKING, fresh);
    await vscode.commands.executeCommand(`${VIEW}.focus`);
    await showFirstError(vscode.Uri.file(join(folder, SUMMARY)));
    if (edited) void showErrors(offerFreshCopy);
  }

  async function offerFreshCopy(): Promise<void> {
    const message = "This is the example as you left it.";
    if (await vscode.window.showInformationMessage(message, "Open a Fresh Copy"))
      await openExample(true);
  }

  async function showQuickFix(): Promise<void> {
    const { folder } = await copyOf(CHECKING);
    const editor = await showFirstError(vscode.Uri.file(join(folder, SUMMARY)));
    await client.start();
    const findings = (await summary.settled())?.review.sentences.flatMap((s) => s.findings) ?? [];
    const fixable = findings.filter(({ fixes }) => fixes.length > 0);
    const finding = fixable.find(({ text }) => text === FIRST_ERROR) ?? fixable[0];
    if (!finding) return summary.current && void showErrors(offerFreshCopy);
    if (vscode.window.activeTextEditor !== editor) return;
    const { start } = rangeIn(editor.document, finding);
    editor.selection = new vscode.Selection(start, start);
    void vscode.commands.executeCommand("editor.action.quickFix");
  }

  async function compareExample(): Promise<void> {
    const { folder } = await copyOf(COMPARING);
    const studies = vscode.Uri.file(join(folder, STUDIES));
    await vscode.commands.executeCommand("sourcebound.compareStudies", studies);
  }

  context.subscriptions.push(
    command("sourcebound.openExample", () => openExample()),
    command("sourcebound.showExampleFix", showQuickFix),
    command("sourcebound.compareExample", compareExample),
    command("sourcebound.linkOwnSummary", linkOwnSummary),
    command("sourcebound.openWalkthrough", () => openWalkthrough(`${context.extension.id}#start`)),
  );
}

async function openWalkthrough(id: string): Promise<void> {
  // VS Code reads extensions' walkthroughs only after it first needs one, and would show its own
  // instead. Asking about a step that does not exist makes it read them, and then fails.
  await vscode.commands
    .executeCommand("welcome.markStepIncomplete", `${id}#`)
    .then(undefined, () => undefined);
  await vscode.commands.executeCommand("workbench.action.openWalkthrough", id, false);
}

/** Link Sources needs a summary in the active editor, and in the walkthrough there is none. */
async function linkOwnSummary(): Promise<void> {
  const [uri] =
    (await vscode.window.showOpenDialog({ title: "Choose a Summary", openLabel: "Choose" })) ?? [];
  if (!uri) return;
  await vscode.window.showTextDocument(uri, { preview: false });
  await vscode.commands.executeCommand(LINK_SOURCES, uri);
}

/** With the cursor there, one key brings up the first quick fix. */
async function showFirstError(uri: vscode.Uri): Promise<vscode.TextEditor> {
  const document = await vscode.workspace.openTextDocument(uri);
  const start = document.getText().indexOf(FIRST_ERROR);
  const selection = start < 0 ? undefined : rangeIn(document, { start, end: start });
  const viewColumn = columnOf(uri);
  return vscode.window.showTextDocument(document, { selection, viewColumn, preview: false });
}
