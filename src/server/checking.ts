import {
  FileChangeType,
  TextDocumentSyncKind,
  type Connection,
  type InitializeParams,
  type ServerCapabilities,
} from "vscode-languageserver";
import { messageOf } from "../core/input-error";
import { moveAcceptances } from "./acceptances";
import { ACTION_KINDS, codeActions, fittedTo } from "./actions";
import type { Checker } from "./checker";
import { Checks } from "./checks";
import { COMMANDS, executeCommand } from "./commands";
import { toDiagnostics } from "./diagnostics";
import { followDocuments } from "./documents";
import { editorOf } from "./editor";
import { pathOf } from "./file-uri";
import { toStatus, type Outcome } from "./outcome";
import { SOURCE_SCHEME, STATUS_METHOD, type StatusParams } from "./protocol";
import { serveReview } from "./review/serve-review";

const NOISY_FOLDER = /\/(\.git|node_modules)\//;

/** Wires the checker to an editor. */
export function serveChecking(connection: Connection, checker: Checker): void {
  connection.onInitialize((params) => ({
    serverInfo: { name: "Sourcebound" },
    capabilities: serve(connection, params, checker),
  }));
}

function serve(
  connection: Connection,
  params: InitializeParams,
  checker: Checker,
): ServerCapabilities {
  const editor = editorOf(connection, params);
  const checks = new Checks(checker, editor, report);

  function report(uri: string, outcome: Outcome): void {
    const check = checks.of(uri);
    const diagnostics = toDiagnostics(outcome);
    if (diagnostics)
      void connection.sendDiagnostics({ uri, version: check?.document.version, diagnostics });
    const status: StatusParams = { uri, status: toStatus(outcome) };
    void connection.sendNotification(STATUS_METHOD, status);
    if (check) editor.watcher.watchFoldersOf(check);
  }

  connection.onInitialized(() => {
    editor.watcher.watchWorkspace();
    editor.settings.listen(() => checks.reconfigured());
    editor.folders.listen(() => checks.reconfigured());
  });
  editor.texts.listen({
    ofFile: async (path) => (await checks.files.read(path)).text,
    ofPasted: (uri) => checks.files.pastedAt(uri).text,
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri, type } of changes) {
      const path = pathOf(uri);
      if (path === undefined || NOISY_FOLDER.test(uri)) continue;
      editor.texts.changed(path);
      if (type === FileChangeType.Changed) checks.contentChanged(path);
      else checks.refreshAll();
    }
  });
  connection.workspace.onDidRenameFiles(({ files }) => {
    void moveAcceptances(files, editor.folders)
      .catch((error: unknown) => connection.console.warn(messageOf(error)))
      .then(() => checks.refreshAll());
  });
  connection.onCodeAction(async (request) => {
    const check = checks.of(request.textDocument.uri);
    const actions = check ? await codeActions(check, request) : [];
    return actions.map((action) => fittedTo(params.capabilities, action));
  });
  connection.onExecuteCommand((request) => executeCommand(request, checks));
  followDocuments(connection, checks);

  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    codeActionProvider: { codeActionKinds: ACTION_KINDS },
    executeCommandProvider: { commands: COMMANDS },
    workspace: {
      workspaceFolders: { supported: true, changeNotifications: true },
      fileOperations: { didRename: { filters: [{ scheme: "file", pattern: { glob: "**" } }] } },
      textDocumentContent: { schemes: [SOURCE_SCHEME] },
    },
    ...serveReview(connection, (uri) => checks.of(uri), params),
  };
}
