import { renameSync } from "node:fs";
import { join } from "node:path";
import type {
  CodeAction,
  CodeActionContext,
  Command,
  Diagnostic,
  InitializeParams,
  MessageConnection,
  PublishDiagnosticsParams,
  Range,
  TextDocumentEdit,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import { STATUS_METHOD, type Status, type StatusParams } from "../../src/server/protocol";

const EVERYTHING: Range = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };

export interface Shown {
  readonly status?: Status;
  readonly diagnostics: Diagnostic[];
  readonly underlined: string[];
}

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

  async initialize(params: Partial<InitializeParams> = {}): Promise<void> {
    await this.connection.sendRequest("initialize", {
      processId: null,
      rootUri: this.uri(""),
      capabilities: { workspace: { workspaceEdit: { documentChanges: true } } },
      ...params,
    });
    await this.connection.sendNotification("initialized", {});
  }

  uri(name: string): string {
    return name.startsWith("untitled:") ? name : URI.file(join(this.folder, name)).toString();
  }

  /** Opens a file with this text, or replaces the text of an open one. */
  type(name: string, text: string): Promise<void> {
    const uri = this.uri(name);
    const version = (this.documents.get(name)?.version ?? 0) + 1;
    const languageId = /\.(txt|tex|qmd)$/.test(name) ? "plaintext" : "markdown";
    this.documents.set(name, TextDocument.create(uri, languageId, version, text));
    return version === 1
      ? this.notify("didOpen", { textDocument: { uri, version, languageId, text } })
      : this.notify("didChange", { textDocument: { uri, version }, contentChanges: [{ text }] });
  }

  /** Replaces the first `old`, and sends only that change. */
  edit(name: string, old: string, text: string): Promise<void> {
    const document = this.documents.get(name)!;
    const contentChanges = [{ range: this.rangeOf(name, old), text }];
    const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
    return this.notify("didChange", { textDocument: { uri, version }, contentChanges });
  }

  rangeOf(name: string, text: string): Range {
    const document = this.documents.get(name)!;
    const start = document.getText().indexOf(text);
    if (start < 0) throw new Error(`${name} does not hold "${text}"`);
    return { start: document.positionAt(start), end: document.positionAt(start + text.length) };
  }

  save(name: string): Promise<void> {
    return this.notify("didSave", { textDocument: { uri: this.uri(name) } });
  }

  configure(settings: unknown): Promise<void> {
    return this.connection.sendNotification("workspace/didChangeConfiguration", { settings });
  }

  execute({ command, arguments: args }: Omit<Command, "title">): Promise<unknown> {
    return this.connection.sendRequest("workspace/executeCommand", { command, arguments: args });
  }

  close(name: string): Promise<void> {
    this.documents.delete(name);
    return this.notify("didClose", { textDocument: { uri: this.uri(name) } });
  }

  changedOnDisk(name: string, type: number): Promise<void> {
    const changes = [{ uri: this.uri(name), type }];
    return this.connection.sendNotification("workspace/didChangeWatchedFiles", { changes });
  }

  rename(from: string, to: string): Promise<void> {
    renameSync(join(this.folder, from), join(this.folder, to));
    const files = [{ oldUri: this.uri(from), newUri: this.uri(to) }];
    return this.connection.sendNotification("workspace/didRenameFiles", { files });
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
  async settled(name: string): Promise<Shown> {
    await this.actions(name);
    return this.shown(name);
  }

  /** What the server has sent so far. Unlike `settled`, this calls for no check. */
  shown(name: string): Shown {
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
