import type { Connection, TextDocumentContentChangeEvent } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { whole, type Span } from "../core/text/span";
import type { Checks } from "./checks";
import { toOffsets } from "./positions";
import { TYPING_PAUSE_MS } from "./protocol";

/** Follows the editor's documents. The library's own class for this does not tell what an edit was. */
export function followDocuments(connection: Connection, checks: Checks): void {
  let lastEdit = -Infinity;
  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) =>
    checks.opened(TextDocument.create(uri, languageId, version, text)),
  );
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const document = checks.of(uri)?.document;
    if (!document || contentChanges.length === 0) return;
    const edits = contentChanges.map((change) => applied(change, document, version));
    const isInBurst = performance.now() - lastEdit < TYPING_PAUSE_MS;
    // An editor that sends the whole text may do so for each key.
    const isWhole = contentChanges.some((change) => !("range" in change));
    lastEdit = performance.now();
    checks.edited(uri, edits, isInBurst || isWhole || edits.every(isKeystroke));
  });
  connection.onDidSaveTextDocument(({ textDocument: { uri } }) => {
    // For editors that watch no files.
    checks.refreshAll();
    checks.of(uri)?.checkNow();
  });
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => checks.closed(uri));
}

function applied(
  change: TextDocumentContentChangeEvent,
  document: TextDocument,
  version: number,
): Span {
  const range = "range" in change ? toOffsets(document, change.range) : whole(document.getText());
  TextDocument.update(document, [change], version);
  return { ...range, text: change.text };
}

/** A new line brings its indentation, and a bracket its partner. */
function isKeystroke({ start, end, text }: Span): boolean {
  return text === "" ? end - start <= 2 : text.trim().length <= (start === end ? 2 : 1);
}
