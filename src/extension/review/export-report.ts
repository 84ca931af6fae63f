import { basename, dirname, extname, join } from "node:path";
import * as vscode from "vscode";
import { InputError } from "../../core/input-error";
import { toHtmlReport } from "../../formats/report/html";
import { toMarkdownReport } from "../../formats/report/markdown";
import { reportName } from "../../formats/report/name";
import { SOURCE_SCHEME, SOURCE_SUFFIX } from "../../server/protocol";
import { writeWhole } from "../files";
import { asPlainText } from "../plain-text";
import type { ActiveSummary } from "./active-summary";

const FORMATS = [
  { label: "HTML", description: "one page, to send or print", extension: "html" },
  { label: "Markdown", description: "to paste into a ticket or keep in Git", extension: "md" },
];

/** Saves the active summary's fact-check report. The name's extension decides its format. */
export async function exportReport(summary: ActiveSummary, given?: vscode.Uri): Promise<void> {
  const reviewing = await summary.settled();
  if (!reviewing)
    throw new InputError("There is no report, since no summary has been checked as it now stands.");
  const { document, review } = reviewing;
  const destination = given ?? (await chooseDestination(document));
  if (!destination) return;
  // A web page is a source by the address of its read-only text.
  const extracted = destination.with({
    scheme: SOURCE_SCHEME,
    path: destination.path + SOURCE_SUFFIX,
  });
  if (
    summary.isSource(destination) ||
    summary.isSource(extracted) ||
    destination.toString() === document.uri.toString()
  )
    throw new InputError("The report would replace the summary or a source. Give it another name.");
  const isHtml = /^\.html?$/i.test(extname(destination.path));
  await writeWhole(destination, (isHtml ? toHtmlReport : toMarkdownReport)([review], new Date()));
  void offerToOpen(destination, isHtml);
}

async function chooseDestination(summary: vscode.TextDocument): Promise<vscode.Uri | undefined> {
  const title = "Export Fact-Check Report";
  const format = await vscode.window.showQuickPick(FORMATS, { title });
  if (!format) return undefined;
  const { label, extension } = format;
  const folder = summary.isUntitled
    ? vscode.workspace.workspaceFolders?.[0]?.uri.fsPath
    : dirname(summary.fileName);
  const name = reportName(basename(summary.fileName), extension);
  return vscode.window.showSaveDialog({
    title,
    defaultUri: folder ? vscode.Uri.file(join(folder, name)) : undefined,
    filters: { [label]: [extension] },
  });
}

async function offerToOpen(uri: vscode.Uri, isHtml: boolean): Promise<void> {
  const message = `Saved ${asPlainText(basename(uri.fsPath))}.`;
  if (!(await vscode.window.showInformationMessage(message, "Open"))) return;
  // A browser cannot reach a file on a remote machine.
  if (isHtml && !vscode.env.remoteName) await vscode.env.openExternal(uri);
  else await vscode.commands.executeCommand(isHtml ? "vscode.open" : "markdown.showPreview", uri);
}
