import { join } from "node:path";
import type {
  CodeAction,
  CodeActionContext,
  Diagnostic,
  MessageConnection,
  PublishDiagnosticsParams,
  Range,
  TextDocumentEdit,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import { STATUS_METHOD, type Status, type StatusParams } from "../../src/server/protocol";

const EVERYTHING: Range = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };

/** The least that an editor does, over any connection. Files go by their names in `folder`. */
export class EditorStandIn {
  readonly statuses: StatusParams[] = [];
  private readonly published = new Map<string, Diagnostic[]>();
  private readonly documents = new Map<string, TextDocument>();

  constructor(
    readonly connection: MessageConnection,
    readonly folder: string,
  ) {
    connection.onNotification(
      STATUS_METHOD,
      (params: StatusParams) => void this.statuses.push(params),
    );
    connection.onNotification(
      "textDocument/publishDiagnostics",
      (params: PublishDiagnosticsParams) => void this.published.set(params.uri, params.diagnostics),
    );
    connection.listen();
  }

  async initialize(): Promise<void> {
    await this.connection.sendRequest("initialize", {
      processId: null,
      rootUri: null,
      capabilities: {},
    });
    await this.connection.sendNotification("initialized", {});
  }

  uri(name: string): string {
    return URI.file(join(this.folder, name)).toString();
  }

  /** Opens a file with this text, or replaces the text of an open one. */
  type(name: string, text: string): Promise<void> {
    const uri = this.uri(name);
    const version = (this.documents.get(name)?.version ?? 0) + 1;
    this.documents.set(name, TextDocument.create(uri, "markdown", version, text));
    return version === 1
      ? this.notify("didOpen", { textDocument: { uri, version, languageId: "markdown", text } })
      : this.notify("didChange", { textDocument: { uri, version }, contentChanges: [{ text }] });
  }

  close(name: string): Promise<void> {
    this.documents.delete(name);
    return this.notify("didClose", { textDocument: { uri: this.uri(name) } });
  }

  changedOnDisk(name: string, type: number): Promise<void> {
    const changes = [{ uri: this.uri(name), type }];
    return this.connection.sendNotification("workspace/didChangeWatchedFiles", { changes });
  }

  /** By default, a request that waits for the check. */
  actions(
    name: string,
    context: Partial<CodeActionContext> = {},
    range = EVERYTHING,
  ): Promise<CodeAction[]> {
    return this.connection.sendRequest("textDocument/codeAction", {
      textDocument: { uri: this.uri(name) },
      range,
      context: { diagnostics: [], ...context },
    });
  }

  /** The status and the diagnostics, once the server has caught up. */
  async settled(
    name: string,
  ): Promise<{ status?: Status; diagnostics: Diagnostic[]; underlined: string[] }> {
    await this.actions(name);
    const uri = this.uri(name);
    const diagnostics = this.published.get(uri) ?? [];
    return {
      status: this.statuses.findLast((params) => params.uri === uri)?.status,
      diagnostics,
      underlined: diagnostics.map(({ range }) => this.documents.get(name)!.getText(range)),
    };
  }

  /** The text that an action would leave. It must be for the current version. */
  after(name: string, action: CodeAction): string {
    const document = this.documents.get(name)!;
    const { textDocument, edits } = action.edit!.documentChanges![0] as TextDocumentEdit;
    if (textDocument.version !== document.version)
      throw new Error("The edit is for another version");
    return TextDocument.applyEdits(document, edits as any);
  }

  private notify(method: string, params: object): Promise<void> {
    return this.connection.sendNotification(`textDocument/${method}`, params);
  }
}
