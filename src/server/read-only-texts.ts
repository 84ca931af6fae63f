import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, sep } from "node:path";
import type { Connection, InitializeParams } from "vscode-languageserver";
import { URI } from "vscode-uri";
import writeFileAtomic from "write-file-atomic";
import type { Source } from "../core/check/result";
import { messageOf } from "../core/input-error";
import { SOURCE_SCHEME, SOURCE_SUFFIX } from "./protocol";

const READ_ONLY = 0o400;

export interface Texts {
  ofFile(path: string): Promise<string>;
  ofPasted(uri: string): string;
}

/**
 * Shows the text of sources that the editor cannot open by itself. An editor that can ask for a
 * document's content gets that, and any other gets temporary files.
 */
export class ReadOnlyTexts {
  /** The sources whose text the editor may be showing. */
  private readonly paths = new Set<string>();
  private folder?: string;

  constructor(
    private readonly connection: Connection,
    private readonly editor: InitializeParams,
  ) {}

  listen(texts: Texts): void {
    this.connection.workspace.textDocumentContent.on(async ({ uri }) => {
      const parsed = URI.parse(uri);
      const path = parsed.with({ scheme: "file" }).fsPath.slice(0, -SOURCE_SUFFIX.length);
      if (!parsed.query) this.paths.add(path);
      try {
        return { text: parsed.query ? texts.ofPasted(uri) : await texts.ofFile(path) };
      } catch (error) {
        return { text: messageOf(error) };
      }
    });
  }

  /** Gives the URI of the text. */
  async showExtracted(source: Source): Promise<string> {
    if (!this.isAsked) return this.written(source, digest(source.name));
    this.paths.add(source.name);
    this.changed(source.name);
    return uriOf(source.name);
  }

  async showPasted(source: Source): Promise<string> {
    const query = digest(source.text);
    if (!this.isAsked) return this.written(source, query);
    return URI.from({
      scheme: SOURCE_SCHEME,
      path: `/${source.name}${SOURCE_SUFFIX}`,
      query,
    }).toString();
  }

  /** A file or a folder has changed. The editor asks again only for the texts that it still shows. */
  changed(changed: string): void {
    for (const path of this.paths) {
      if (path === changed || path.startsWith(changed + sep))
        this.connection.workspace.textDocumentContent.refresh(uriOf(path)).catch(() => undefined);
    }
  }

  private get isAsked(): boolean {
    return this.editor.capabilities.workspace?.textDocumentContent !== undefined;
  }

  private async written({ name, text }: Source, key: string): Promise<string> {
    const folder = join((this.folder ??= temporaryFolder()), key);
    const path = join(folder, `${basename(name)}.txt`);
    mkdirSync(folder, { recursive: true });
    // Windows will not replace a read-only file.
    rmSync(path, { force: true });
    await writeFileAtomic(path, text, { mode: READ_ONLY, fsync: false });
    return URI.file(path).toString();
  }
}

function uriOf(path: string): string {
  return URI.file(path + SOURCE_SUFFIX)
    .with({ scheme: SOURCE_SCHEME })
    .toString();
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "sourcebound-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
