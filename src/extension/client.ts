import type * as vscode from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import { guardFixes } from "./fixes";

/** What the server checks. A file with no place on disk has no sources. */
export const PROSE = ["markdown", "plaintext"].map((language) => ({ scheme: "file", language }));

/** The client restarts a server that dies, unless it dies five times in three minutes. */
export function createClient(context: vscode.ExtensionContext): LanguageClient {
  return new LanguageClient(
    "sourcebound",
    "Sourcebound",
    { module: context.asAbsolutePath("dist/cli.js"), args: ["lsp"], transport: TransportKind.ipc },
    { documentSelector: PROSE, middleware: { provideCodeActions: guardFixes } },
  );
}
