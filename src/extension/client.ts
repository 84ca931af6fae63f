import * as vscode from "vscode";
import {
  ExecuteCommandRequest,
  LanguageClient,
  State,
  TransportKind,
} from "vscode-languageclient/node";
import { TRUST_METHOD, type StartOptions } from "../server/protocol";
import { guardFixes } from "./fixes";
import { showErrors } from "./show-errors";
import { trustParams } from "./trust";
import { TabDiagnostics } from "./tab-diagnostics";

/** Where no extension gives Quarto or MDX a language, they open as plain text. */
const LANGUAGES = ["markdown", "plaintext", "latex", "tex", "quarto", "rmd", "mdx"];

/** Files that can be linked to sources. */
export const PROSE = LANGUAGES.map((language) => ({ scheme: "file", language }));
/** What the server follows. VS Code guesses the language of an untitled document, so any will do. */
export const CHECKABLE = [...PROSE, { scheme: "untitled" }];
export const NO_SUMMARY = "Open a summary in Markdown, LaTeX, Quarto or plain text first.";

/**
 * The client restarts a server that dies, unless it dies five times in three minutes. `onOpened`
 * follows each time that a server is told of a document: when it opens, changes language or gets a new server.
 */
export function createClient(
  context: vscode.ExtensionContext,
  onOpened: (document: vscode.TextDocument) => Promise<void>,
): LanguageClient {
  const diagnostics = new TabDiagnostics();
  const client: LanguageClient = new LanguageClient(
    "sourcebound",
    "Sourcebound",
    { module: context.asAbsolutePath("dist/cli.js"), args: ["lsp"], transport: TransportKind.ipc },
    {
      documentSelector: CHECKABLE,
      initializationOptions: (): StartOptions => ({
        ...trustParams(),
        hoversShowDiagnostics: true,
      }),
      middleware: {
        provideCodeActions: guardFixes,
        handleDiagnostics: (uri, found, next) => diagnostics.publish(uri, found, next),
        didOpen: (document, next) => next(document).then(() => onOpened(document)),
        executeCommand: (command, args) => runOnServer(client, command, args),
      },
    },
  );
  const sendTrust = (): void => {
    if (client.state === State.Running) void client.sendNotification(TRUST_METHOD, trustParams());
  };
  context.subscriptions.push(
    diagnostics,
    client.onDidChangeState(() => diagnostics.forget()),
    vscode.workspace.onDidGrantWorkspaceTrust(sendTrust),
    // Trust may be granted while a server starts.
    client.onDidChangeState(sendTrust),
  );
  return client;
}

/** A busy server does not stop in time. The client then kills it, and would take that death for the new server's. */
export async function restartServer(client: LanguageClient): Promise<void> {
  const old = client.serverProcess;
  if (old && client.isRunning()) {
    const closed = new Promise((resolve) => old.once("close", resolve));
    await client.stop().catch(() => closed);
  }
  await client.start();
}

/** A failure is shown with its cause, where the library would say only that a request failed. */
export function runOnServer(
  client: LanguageClient,
  command: string,
  args: unknown[],
): Promise<void> {
  return showErrors(() =>
    client.sendRequest(ExecuteCommandRequest.type, { command, arguments: args }),
  );
}
