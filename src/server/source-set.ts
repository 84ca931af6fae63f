import { isDeepStrictEqual } from "node:util";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Source } from "../core/check/result";
import { SourceIndex } from "../core/check/source-index";

export interface SourceFile extends Source {
  /** Where the editor shows this very text: the file itself, or read-only text. */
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
    return isDeepStrictEqual(files, this.files);
  }
}
