import type * as lsp from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Range, Span } from "../core/text/span";

/** The checker's offsets and the protocol's default positions both count UTF-16 units. */
export function toRange(document: TextDocument, { start, end }: Range): lsp.Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function toOffsets(document: TextDocument, { start, end }: lsp.Range): Range {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}

export function toEdit(document: TextDocument, replacement: Span): lsp.TextEdit {
  return { range: toRange(document, replacement), newText: replacement.text };
}

export const FIRST_LINE: lsp.Range = {
  start: { line: 0, character: 0 },
  end: { line: 1, character: 0 },
};
