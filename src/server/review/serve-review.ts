import {
  MarkupKind,
  type Connection,
  type InitializeParams,
  type ServerCapabilities,
  type TextDocumentIdentifier,
} from "vscode-languageserver";
import type { DocumentCheck } from "../document-check";
import type { Checked } from "../outcome";
import type { StartOptions } from "../protocol";
import { definitionAt } from "./definition";
import { hoverAt } from "./hover";
import { REVIEW_METHOD } from "./protocol";
import { reviewResultOf } from "./review-result";

/** Answers hovers, Go to Definition and the Review view. Gives the capabilities to announce. */
export function serveReview(
  connection: Connection,
  checkOf: (uri: string) => DocumentCheck | undefined,
  { capabilities: { textDocument: editor }, initializationOptions }: InitializeParams,
): ServerCapabilities {
  const kind = editor?.hover?.contentFormat?.includes(MarkupKind.Markdown)
    ? MarkupKind.Markdown
    : MarkupKind.PlainText;
  const options = initializationOptions as StartOptions | null | undefined;
  const showsDiagnostics = options?.hoversShowDiagnostics === true;

  connection.onHover(async ({ textDocument, position }) => {
    const checked = await current(checkOf(textDocument.uri));
    return checked && hoverAt(checked, position, { kind, showsDiagnostics });
  });
  connection.onDefinition(async ({ textDocument, position }) => {
    const checked = await current(checkOf(textDocument.uri));
    const link = checked && definitionAt(checked, position);
    if (!link) return null;
    return editor?.definition?.linkSupport
      ? [link]
      : { uri: link.targetUri, range: link.targetRange };
  });
  connection.onRequest(REVIEW_METHOD, async ({ uri }: TextDocumentIdentifier) => {
    const checked = await current(checkOf(uri));
    return checked && reviewResultOf(checked);
  });
  return { hoverProvider: true, definitionProvider: true };
}

/** The check of the text that the request was about, and of the sources as they are now. */
async function current(check?: DocumentCheck): Promise<Checked | null> {
  if (!check) return null;
  const { version } = check.document;
  const outcome = await check.settled();
  return outcome.state === "checked" && outcome.summary.version === version ? outcome : null;
}
