import { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import type { Source } from "../core/check/result";
import { SourceIndex } from "../core/check/source-index";
import { readStudyText } from "../workspace/linked-checker";
import { readText, refuseDocument, withoutBom } from "../workspace/text-file";

export interface SourceFile extends Source {
  readonly uri: string;
  /** It holds studies, so that sentences are checked against those that they cite. */
  readonly holdsStudies?: boolean;
}

/** A summary's sources at one moment, with their index. Summaries with equal sources share one. */
export class SourceSet {
  private built?: SourceIndex;
  private readonly documents: ReadonlyMap<string, TextDocument>;

  constructor(readonly files: readonly SourceFile[]) {
    this.documents = new Map(
      files.map(({ name, uri, text }) => [name, TextDocument.create(uri, "plaintext", 0, text)]),
    );
  }

  get index(): SourceIndex {
    return (this.built ??= new SourceIndex(this.files));
  }

  documentNamed(name: string): TextDocument | undefined {
    return this.documents.get(name);
  }

  holds(files: readonly SourceFile[]): boolean {
    return (
      files.length === this.files.length &&
      this.files.every(
        ({ name, text, holdsStudies }, i) =>
          name === files[i]?.name &&
          text === files[i].text &&
          holdsStudies === files[i].holdsStudies,
      )
    );
  }
}

/** Studies are read as they were last saved. */
export async function readStudySource(path: string): Promise<SourceFile> {
  const text = withoutBom(await readStudyText(path));
  return { name: path, uri: URI.file(path).toString(), text, holdsStudies: true };
}

/** A source as the editor shows it: with its unsaved edits, and with no byte order mark. */
export async function readSource(path: string, open?: TextDocument): Promise<SourceFile> {
  refuseDocument(path);
  return open
    ? { name: path, uri: open.uri, text: open.getText() }
    : { name: path, uri: URI.file(path).toString(), text: withoutBom(await readText(path)) };
}
