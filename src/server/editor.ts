import type { Connection, InitializeParams } from "vscode-languageserver";
import { EditorSettings } from "./editor-settings";
import { Folders } from "./folders";
import { ReadOnlyTexts } from "./read-only-texts";
import { Watcher } from "./watcher";

/** What the server needs of an editor. Each part does what it can with what that editor supports. */
export interface Editor {
  readonly settings: EditorSettings;
  readonly folders: Folders;
  readonly texts: ReadOnlyTexts;
  readonly watcher: Watcher;
}

export function editorOf(connection: Connection, params: InitializeParams): Editor {
  return {
    settings: new EditorSettings(connection, params),
    folders: new Folders(connection, params),
    texts: new ReadOnlyTexts(connection, params),
    watcher: new Watcher(connection, params.capabilities.workspace?.didChangeWatchedFiles),
  };
}
