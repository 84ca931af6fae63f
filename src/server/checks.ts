import { basename } from "node:path";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { CONFIG_NAME } from "../workspace/config";
import type { Checker } from "./checker";
import { DocumentCheck } from "./document-check";
import { pathOf } from "./file-uri";
import type { Outcome } from "./outcome";
import { readSource, readStudySource, SourceSet, type SourceFile } from "./source-set";

/** The checks of all open documents, and which of them a change affects. */
export class Checks {
  private readonly byUri = new Map<string, DocumentCheck>();

  constructor(
    private readonly check: Checker,
    private readonly report: (uri: string, outcome: Outcome) => void,
  ) {}

  of(uri: string): DocumentCheck | undefined {
    return this.byUri.get(uri);
  }

  openedOrEdited(document: TextDocument): void {
    const { uri } = document;
    const path = pathOf(uri);
    if (path === undefined) return;
    const known = this.byUri.get(uri);
    if (known) known.edited();
    else {
      const check = new DocumentCheck(path, document, {
        check: this.check,
        readSources: (paths, studyFiles, last) => this.readSources(paths, studyFiles, last),
        report: (outcome) => this.report(uri, outcome),
      });
      this.byUri.set(uri, check);
    }
    this.contentChanged(path);
  }

  closed(uri: string): void {
    const check = this.byUri.get(uri);
    if (!check) return;
    this.byUri.delete(uri);
    check.close();
    this.contentChanged(check.path);
  }

  contentChanged(path: string): void {
    const isConfig = basename(path) === CONFIG_NAME;
    for (const check of this.byUri.values()) {
      if (isConfig || check.sourcePaths.includes(path)) check.refresh();
    }
  }

  /** A file that comes or goes may change any pairing. */
  refreshAll(): void {
    for (const check of this.byUri.values()) check.refresh();
  }

  private async readSources(
    paths: readonly string[],
    studyFiles: readonly string[],
    last?: SourceSet,
  ): Promise<SourceSet> {
    const checks = [...this.byUri.values()];
    const files: SourceFile[] = [];
    for (const path of paths) {
      const open = checks.find((check) => check.path === path)?.document;
      files.push(
        await (studyFiles.includes(path) ? readStudySource(path) : readSource(path, open)),
      );
    }
    const known = [last, ...checks.map(({ sources }) => sources)];
    return known.find((sources) => sources?.holds(files)) ?? new SourceSet(files);
  }
}
