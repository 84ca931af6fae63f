import {
  FileChangeType,
  TextDocuments,
  TextDocumentSyncKind,
  type Connection,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { ACTION_KINDS, codeActions } from "./actions";
import type { Checker } from "./checker";
import { Checks } from "./checks";
import { toDiagnostics } from "./diagnostics";
import { pathOf } from "./file-uri";
import { toStatus, type Outcome } from "./outcome";
import { STATUS_METHOD, type StatusParams } from "./protocol";
import { Watcher } from "./watcher";

const NOISY_FOLDER = /\/(\.git|node_modules)\//;

/** Wires the checker to an editor. */
export function serveChecking(connection: Connection, checker: Checker): void {
  const documents = new TextDocuments(TextDocument);
  const checks = new Checks(checker, report);
  let watcher = new Watcher(connection);

  function report(uri: string, outcome: Outcome): void {
    // While a check runs the last underlines stay, so that they do not blink at each keystroke.
    if (outcome.state !== "checking") {
      const version = documents.get(uri)?.version;
      void connection.sendDiagnostics({ uri, version, diagnostics: toDiagnostics(outcome) });
    }
    const params: StatusParams = { uri, status: toStatus(outcome) };
    void connection.sendNotification(STATUS_METHOD, params);
    const check = checks.of(uri);
    if (check) watcher.watchFoldersOf(check);
  }

  connection.onInitialize(({ capabilities }) => {
    watcher = new Watcher(connection, capabilities.workspace?.didChangeWatchedFiles);
    return {
      serverInfo: { name: "Sourcebound" },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: { codeActionKinds: ACTION_KINDS },
      },
    };
  });
  connection.onInitialized(() => watcher.watchWorkspace());
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri, type } of changes) {
      const path = pathOf(uri);
      if (path === undefined || NOISY_FOLDER.test(uri)) continue;
      if (type === FileChangeType.Changed) checks.contentChanged(path);
      else checks.refreshAll();
    }
  });
  connection.onCodeAction((params) => {
    const check = checks.of(params.textDocument.uri);
    return check ? codeActions(check, params) : [];
  });

  documents.onDidChangeContent(({ document }) => checks.openedOrEdited(document));
  documents.onDidClose(({ document }) => checks.closed(document.uri));
  // For editors that watch no files.
  documents.onDidSave(() => checks.refreshAll());
  documents.listen(connection);
}
