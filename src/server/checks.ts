import { basename } from "node:path";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Span } from "../core/text/span";
import { ACCEPTED_NAME } from "../workspace/accepted-file";
import { CONFIG_NAME } from "../workspace/config";
import type { Checker } from "./checker";
import { DocumentCheck } from "./document-check";
import type { Editor } from "./editor";
import type { Linked } from "./links";
import type { Outcome } from "./outcome";
import { SourceFiles } from "./source-files";
import { SourceSet, type SourceFile } from "./source-set";

/** The checks of all open documents, and which of them a change affects. */
export class Checks {
  readonly files: SourceFiles;
  private readonly byUri = new Map<string, DocumentCheck>();

  constructor(
    private readonly check: Checker,
    private readonly editor: Editor,
    private readonly report: (uri: string, outcome: Outcome) => void,
  ) {
    const opened = (path: string): TextDocument | undefined =>
      this.all.find((check) => check.path === path)?.document;
    this.files = new SourceFiles(opened, editor);
  }

  of(uri: string): DocumentCheck | undefined {
    return this.byUri.get(uri);
  }

  opened(document: TextDocument): void {
    const { uri } = document;
    this.closed(uri);
    const check = new DocumentCheck(document, {
      check: this.check,
      folders: this.editor.folders,
      settings: () => this.editor.settings.of(uri),
      readSources: (linked, onWait) => this.readSources(linked, onWait),
      report: (outcome) => this.report(uri, outcome),
    });
    this.byUri.set(uri, check);
    this.contentChanged(check.path);
  }

  edited(uri: string, edits: readonly Span[], isTyped: boolean): void {
    const check = this.byUri.get(uri);
    check?.edited(edits, isTyped);
    this.contentChanged(check?.path);
  }

  closed(uri: string): void {
    const check = this.byUri.get(uri);
    if (!check) return;
    this.byUri.delete(uri);
    check.close();
    if (check.path) this.files.closed(check.path);
    this.dropUnused();
    this.contentChanged(check.path);
  }

  contentChanged(path?: string): void {
    if (path === undefined) return;
    if ([CONFIG_NAME, ACCEPTED_NAME].includes(basename(path))) {
      this.refreshAll();
      return;
    }
    for (const check of this.all) if (check.links.paths.includes(path)) check.refresh();
  }

  /** A file that comes or goes may change any pairing. */
  refreshAll(): void {
    for (const check of this.all) {
      check.links.forget();
      check.refresh();
    }
  }

  reconfigured(): void {
    for (const check of this.all) check.reconfigured();
  }

  private get all(): DocumentCheck[] {
    return [...this.byUri.values()];
  }

  private dropUnused(): void {
    this.files.keep(
      this.all.flatMap(({ links }) => links.paths.concat(links.chosen?.pasted ?? [])),
    );
  }

  private async readSources(linked: Linked, onWait: () => void): Promise<SourceSet> {
    const files: SourceFile[] = [];
    for (const path of linked.paths) {
      const holdsStudies = linked.studyFiles.includes(path);
      files.push(await this.files.read(path, { holdsStudies, onWait }));
    }
    if (linked.pasted !== undefined) files.push(await this.files.pasted(linked.pasted));
    this.dropUnused();
    return this.all.find(({ sources }) => sources?.holds(files))?.sources ?? new SourceSet(files);
  }
}
