import * as vscode from "vscode";
import { EMPTY_TABLE } from "../../core/studies/table/table";
import type { FromPanel, ToPanel } from "../../panel/messages";
import { patchBetween } from "../../panel/patch";
import type { ImportInput } from "../../server/studies/requests";
import { PanelDrafts } from "../drafts/panel-drafts";
import { chooseInput } from "./choose-input";
import { exportTable } from "./export-table";
import { importInto } from "./import-into";
import { showErrors } from "../show-errors";
import type { TableDocument } from "./table-document";

type Handlers = {
  readonly [Type in FromPanel["type"]]: (message: Extract<FromPanel, { type: Type }>) => unknown;
};

/** Keeps a webview showing a document, and does what it asks. */
export function connectPanel(
  panel: vscode.WebviewPanel,
  document: TableDocument,
  extension: vscode.Uri,
  script: string,
): void {
  const { webview } = panel;
  const post = (message: ToPanel): void => void webview.postMessage(message);
  let shown = EMPTY_TABLE;
  const update = (): void => {
    const { table } = document.history;
    post({ type: "update", patch: patchBetween(shown, table), status: document.status });
    shown = table;
  };
  const add = (input?: ImportInput): unknown => input && importInto(document, input, script);
  // A page can load again, as when it moves to another window, and then starts empty.
  let listener: vscode.Disposable | undefined;
  const drafts = new PanelDrafts(document, script);
  const handlers: Handlers = {
    ready: () => {
      listener ??= document.onDidChange(update);
      shown = EMPTY_TABLE;
      update();
    },
    edit: ({ edits }) => document.history.edit(edits),
    addStudies: async () => add(await chooseInput()),
    cancelImport: () => document.importing?.abort(),
    dismissProblems: () => document.setStatus({ problems: [] }),
    export: () => exportTable(document),
    draft: async ({ request }) => {
      const drafted = await drafts.preview(request);
      if (drafted) post({ type: "drafted", ...drafted });
    },
    openDraft: ({ request }) => drafts.open(request),
    insertDraft: ({ request }) => drafts.insert(request),
    openAsText: () => vscode.commands.executeCommand("vscode.openWith", document.uri, "default"),
  };
  webview.onDidReceiveMessage((message: FromPanel) =>
    showErrors(() => (handlers[message.type] as (message: FromPanel) => unknown)(message)),
  );
  panel.onDidDispose(() => drafts.dispose());
  panel.onDidDispose(() => void listener?.dispose());

  const roots = ["dist", "media"].map((folder) => vscode.Uri.joinPath(extension, folder));
  webview.options = { enableScripts: true, localResourceRoots: roots };
  webview.html = page(webview, extension);
}

function page(webview: vscode.Webview, extension: vscode.Uri): string {
  const address = (path: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(extension, path)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" href="${address("media/panel.css")}">
    <title>Studies</title>
  </head>
  <body><script nonce="${nonce}" src="${address("dist/panel.js")}"></script></body>
</html>`;
}
