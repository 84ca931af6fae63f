import { dirname } from "node:path";
import {
  DidChangeWatchedFilesNotification,
  type Connection,
  type DidChangeWatchedFilesClientCapabilities,
  type GlobPattern,
} from "vscode-languageserver";
import { URI } from "vscode-uri";
import { messageOf } from "../core/input-error";
import { findConfigPath } from "../workspace/config";
import type { DocumentCheck } from "./document-check";

/** Asks the editor to report changes on disk, if it can. */
export class Watcher {
  private readonly folders = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly editor: DidChangeWatchedFilesClientCapabilities = {},
  ) {}

  watchWorkspace(): void {
    this.watch("**/*");
  }

  /** A summary, its sources and its config may lie outside the workspace, or there may be none. */
  watchFoldersOf({ path, links }: DocumentCheck): void {
    if (!this.editor.relativePatternSupport) return;
    const own = path === undefined ? [] : [path, findConfigPath(dirname(path)) ?? path];
    for (const folder of [...own, ...links.paths].map((file) => dirname(file))) {
      if (!this.folders.has(folder))
        this.watch({ baseUri: URI.file(folder).toString(), pattern: "*" });
      this.folders.add(folder);
    }
  }

  private watch(globPattern: GlobPattern): void {
    if (!this.editor.dynamicRegistration) return;
    this.connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] })
      .catch((error: unknown) => this.connection.console.warn(messageOf(error)));
  }
}
