import { InputError } from "../core/input-error";
import { studyFilesAmong } from "../workspace/draft-file";
import { findSources } from "../workspace/find-sources";
import { frontMatterSources } from "../workspace/front-matter";
import type { Folders } from "./folders";

/** What a summary is checked against. */
export interface Linked {
  readonly paths: readonly string[];
  readonly studyFiles: readonly string[];
  readonly pasted?: string;
}

/** The sources that the writer chose for a scratch check. */
export type Chosen = Omit<Linked, "studyFiles">;

/** Pairs one document with its sources. The disk is searched again only when that may give others. */
export class Links {
  /** The paths that were last found. */
  paths: readonly string[] = [];
  chosen?: Chosen;
  private search?: { readonly listed: string; readonly paths: Promise<string[]> };

  constructor(
    private readonly path: string | undefined,
    private readonly folders: Folders,
  ) {}

  async find(text: string, signal: AbortSignal): Promise<Linked> {
    const paths = this.chosen?.paths ?? (await this.recorded(text));
    // A slow search may end after the one that replaced it.
    signal.throwIfAborted();
    this.paths = paths;
    if (paths.some((path) => path === this.path))
      throw new InputError("A summary cannot be its own source.");
    const studyFiles = paths.length ? studyFilesAmong(paths, this.path ?? "This file", text) : [];
    return { ...this.chosen, paths, studyFiles };
  }

  /** A file has come or gone, or a config has changed. */
  forget(): void {
    this.search = undefined;
  }

  private async recorded(text: string): Promise<string[]> {
    if (this.path === undefined) return [];
    const listed = JSON.stringify(frontMatterSources(this.path, text));
    if (this.search?.listed !== listed)
      this.search = { listed, paths: findSources(this.path, text, this.folders) };
    return this.search.paths.catch((error: unknown) => {
      this.forget();
      throw error;
    });
  }
}
