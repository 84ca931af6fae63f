import { stat } from "node:fs/promises";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import { InputError } from "../core/input-error";
import { refuseOutside } from "../workspace/confine";
import { readSource, sourceFromText, type ReadSource } from "../workspace/read-source";
import { DOCUMENT_EXTENSION, unreadable, withoutBom } from "../workspace/text-file";
import type { Editor } from "./editor";
import type { SourceFile } from "./source-set";

const PASTED_NAME = "Pasted text";
/** So many sources that no open summary uses stay read, for a writer who goes from tab to tab. */
const SPARE = 8;

export interface Wanted {
  readonly holdsStudies?: boolean;
  /** Called if the file is being parsed, which may take seconds. */
  readonly onWait?: () => void;
}

interface Entry {
  readonly stamp: string;
  readonly file: Promise<SourceFile>;
  isRead: boolean;
}

/** Reads a source once for as long as it is unchanged. A refusal is remembered too. */
export class SourceFiles {
  private readonly entries = new Map<string, Entry>();
  private readonly pastes = new Map<string, SourceFile>();

  constructor(
    private readonly opened: (path: string) => TextDocument | undefined,
    private readonly editor: Editor,
  ) {}

  /** A source as the editor shows it, with its unsaved edits. Studies are read as they were last saved. */
  async read(path: string, { holdsStudies = false, onWait }: Wanted = {}): Promise<SourceFile> {
    await refuseOutside(path, this.editor.folders.within);
    const onDisk = await stampOf(path);
    const open = holdsStudies || DOCUMENT_EXTENSION.test(path) ? undefined : this.opened(path);
    const stamp = [onDisk, open?.version].join();
    let entry = this.entries.get(path);
    if (entry?.stamp !== stamp) {
      this.entries.delete(path);
      this.entries.set(path, (entry = { stamp, file: this.parse(path, open), isRead: false }));
    }
    if (!entry.isRead) onWait?.();
    try {
      return { ...(await entry.file), holdsStudies };
    } finally {
      entry.isRead = true;
    }
  }

  async pasted(text: string): Promise<SourceFile> {
    const known = this.pastes.get(text);
    if (known) return known;
    const source = asInEditor(await sourceFromText(PASTED_NAME, text));
    const file = { ...source, uri: await this.editor.texts.showPasted(source) };
    this.pastes.set(text, file);
    return file;
  }

  pastedAt(uri: string): SourceFile {
    const file = [...this.pastes.values()].find((each) => each.uri === uri);
    if (!file) throw new InputError("This pasted text is no longer the source of anything.");
    return file;
  }

  /** The file was closed in the editor, whose versions may then start again. */
  closed(path: string): void {
    if (!DOCUMENT_EXTENSION.test(path)) this.entries.delete(path);
  }

  /** `used` holds paths and pasted texts. */
  keep(used: readonly string[]): void {
    for (const entries of [this.entries, this.pastes]) {
      const unused = [...entries.keys()].filter((key) => !used.includes(key));
      for (const key of unused.slice(0, -SPARE)) entries.delete(key);
    }
  }

  private async parse(path: string, open?: TextDocument): Promise<SourceFile> {
    const source = await (open ? sourceFromText(path, open.getText()) : readSource(path));
    if (source.extracted) return { ...source, uri: await this.editor.texts.showExtracted(source) };
    return { ...asInEditor(source), uri: open?.uri ?? URI.file(path).toString() };
  }
}

async function stampOf(path: string): Promise<string> {
  const { ino, size, mtimeNs, ctimeNs } = await stat(path, { bigint: true }).catch(
    (error: unknown) => {
      throw unreadable(path, error);
    },
  );
  return [ino, size, mtimeNs, ctimeNs].join();
}

/** An editor does not count a byte order mark. */
function asInEditor(source: ReadSource): ReadSource {
  const text = withoutBom(source.text);
  const lost = source.text.length - text.length;
  return { ...source, text, pageStarts: source.pageStarts?.map((at) => Math.max(0, at - lost)) };
}
