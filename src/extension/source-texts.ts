import * as vscode from "vscode";
import { TextDocumentContentRequest, type LanguageClient } from "vscode-languageclient/node";
import { SOURCE_SCHEME } from "../server/protocol";

/** Shows what was extracted from a source, or pasted as one. */
export function registerSourceTexts(client: LanguageClient): vscode.Disposable {
  return vscode.Disposable.from(
    // The client has a provider too, but not in time for the tabs that a new window restores.
    vscode.workspace.registerTextDocumentContentProvider(SOURCE_SCHEME, {
      provideTextDocumentContent: async (uri) =>
        (await client.sendRequest(TextDocumentContentRequest.type, { uri: uri.toString() })).text,
    }),
    // A paragraph is one long line, and this language wraps.
    vscode.workspace.onDidOpenTextDocument((document) => {
      if (document.uri.scheme === SOURCE_SCHEME && document.languageId === "plaintext")
        void vscode.languages.setTextDocumentLanguage(document, SOURCE_SCHEME);
    }),
  );
}
