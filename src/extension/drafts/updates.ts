import { basename } from "node:path";
import * as vscode from "vscode";
import { InputError } from "../../core/input-error";
import { edited, whole } from "../../core/text/span";
import { resultOf } from "../../server/studies/fork-job";
import type { Edits } from "../../server/studies/requests";
import { studyFilesAmong } from "../../workspace/draft-file";
import { findSources } from "../../workspace/find-sources";
import { PROSE } from "../client";
import { allTabs } from "../editors";
import { asPlainText } from "../plain-text";
import { command, showErrors } from "../show-errors";
import { runJob } from "../studies/run-job";
import { readableFolders } from "../trust";
import { applyEdits } from "./apply-edits";

const SCHEME = "sourcebound-update";

interface Proposal extends Edits {
  /** Where the diff shows the new text. */
  readonly uri: vscode.Uri;
  readonly summary: vscode.Uri;
  readonly old: string;
}

/** Adds Update from Studies, which shows its change as a diff to accept or refuse. */
export function registerUpdates(context: vscode.ExtensionContext, script: string): void {
  let pending: Proposal | undefined;
  let made = 0;

  async function settle(proposal: Proposal | undefined, isAccepted: boolean): Promise<void> {
    if (!proposal || proposal !== pending) return;
    pending = undefined;
    const document = await vscode.workspace.openTextDocument(proposal.summary);
    // With the summary in a tab of its own, closing the diff asks nothing about unsaved changes.
    await vscode.window.showTextDocument(document, { preview: false });
    await vscode.window.tabGroups.close(tabsShowing(proposal.uri), true);
    if (isAccepted) await applyEdits(document, proposal.old, proposal);
  }

  async function propose(summary?: vscode.Uri, given?: unknown): Promise<void> {
    const document = summary
      ? await vscode.workspace.openTextDocument(summary)
      : vscode.window.activeTextEditor?.document;
    if (!document || !vscode.languages.match(PROSE, document)) {
      throw new InputError("Open a summary that is saved as Markdown or plain text first.");
    }
    // A menu passes a second argument of its own.
    const files = Array.isArray(given) ? (given as vscode.Uri[]) : await chooseStudies(document);
    if (!files) return;
    await settle(pending, false);
    const old = document.getText();
    const result = await compute(script, document, files);
    if (!result) return;
    if (result.message) void vscode.window.showInformationMessage(asPlainText(result.message));
    if (result.edits.length === 0) return;

    const name = basename(document.uri.path);
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${++made}/${name}` });
    const proposal = (pending = { ...result, uri, summary: document.uri, old });
    await vscode.commands.executeCommand("vscode.diff", document.uri, uri, `${name} ↔ Updated`, {
      preview: false,
    });
    void vscode.window
      .showInformationMessage(asPlainText(`Update ${name} as shown?`), "Accept", "Refuse")
      .then((answer) => answer && showErrors(() => settle(proposal, answer === "Accept")));
  }

  context.subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ path }) =>
        pending?.uri.path === path ? edited(whole(pending.old), pending.edits).text : "",
    }),
    command("sourcebound.updateDraft", propose),
    command("sourcebound.acceptUpdate", () => settle(pending, true)),
    command("sourcebound.refuseUpdate", () => settle(pending, false)),
  );
}

/** Files besides the linked ones. Undefined if the writer cancels. */
async function chooseStudies(document: vscode.TextDocument): Promise<vscode.Uri[] | undefined> {
  const [uri, text] = [document.uri, document.getText()];
  const sources = await findSources(uri.fsPath, text, { within: readableFolders() }).catch(
    () => [],
  );
  const linked = studyFilesAmong(sources, uri.fsPath, text);
  if (linked.length) {
    const own = {
      label: "Its Own Studies",
      description: asPlainText(linked.map((path) => basename(path)).join(", ")),
    };
    const more = { label: "New Files Too…", description: "exports, papers or another table" };
    const choice = await vscode.window.showQuickPick([own, more], { title: "Update from Studies" });
    if (!choice) return undefined;
    // Studies that were just added in the panel are not on disk yet.
    for (const path of linked) await vscode.workspace.save(vscode.Uri.file(path));
    if (choice === own) return [];
  }
  return vscode.window.showOpenDialog({
    title: "Update from Studies",
    openLabel: "Update",
    canSelectMany: true,
    defaultUri: vscode.Uri.joinPath(uri, ".."),
  });
}

/** Undefined if the writer cancels. */
function compute(
  script: string,
  document: vscode.TextDocument,
  files: readonly vscode.Uri[],
): Thenable<(Edits & { message?: string }) | undefined> {
  const input = {
    path: document.uri.fsPath,
    text: document.getText(),
    files: files.map(({ fsPath }) => fsPath),
  };
  const options = {
    location: vscode.ProgressLocation.Notification,
    title: "Reading the studies",
    cancellable: true,
  };
  return vscode.window.withProgress(options, (_, token) => {
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort());
    return resultOf(runJob(script, { job: "update", input }, controller.signal)).catch(
      (error: unknown) => {
        if (!controller.signal.aborted) throw error;
        return undefined;
      },
    );
  });
}

function tabsShowing(uri: vscode.Uri): vscode.Tab[] {
  return allTabs().filter(
    ({ input }) =>
      input instanceof vscode.TabInputTextDiff && input.modified.toString() === uri.toString(),
  );
}
