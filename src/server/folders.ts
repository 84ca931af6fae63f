import { join, sep } from "node:path";
import type { Connection, InitializeParams } from "vscode-languageserver";
import { pathOf } from "./file-uri";
import { TRUST_METHOD, type StartOptions, type TrustParams } from "./protocol";

/** The folders of the editor's workspace, and whether it is trusted. */
export class Folders {
  private uris: readonly string[];
  private isTrusted: boolean;
  private readonly own: readonly string[];

  constructor(
    private readonly connection: Connection,
    private readonly editor: InitializeParams,
  ) {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- some editors send nothing else
    const { workspaceFolders, rootUri } = editor;
    this.uris = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    const options = editor.initializationOptions as StartOptions | null | undefined;
    this.isTrusted = options?.trusted !== false;
    this.own = options?.ownFolders ?? [];
  }

  listen(onChange: () => void): void {
    this.connection.onNotification(TRUST_METHOD, ({ trusted }: TrustParams) => {
      this.isTrusted = trusted;
      onChange();
    });
    if (!this.editor.capabilities.workspace?.workspaceFolders) return;
    this.connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = this.uris.filter((old) => !removed.some(({ uri }) => uri === old));
      this.uris = [...kept, ...added.map(({ uri }) => uri)];
      onChange();
    });
  }

  /** The folders that a source must be in. Undefined if it may be anywhere. */
  get within(): readonly string[] | undefined {
    return this.isTrusted ? undefined : [...this.paths, ...this.own];
  }

  /** The innermost folder that holds a file. */
  rootOf(path: string): string | undefined {
    return this.paths
      .filter((folder) => path.startsWith(join(folder, sep)))
      .sort((a, b) => b.length - a.length)[0];
  }

  private get paths(): string[] {
    return this.uris.flatMap((uri) => pathOf(uri) ?? []);
  }
}
