import { TextDocument } from "vscode-languageserver-textdocument";
import { withoutBom } from "../workspace/text-file";

/** Both count from 1, and columns in UTF-16 units. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Where an editor shows each offset of a file's text. A byte order mark takes no column. */
export function placesIn(text: string): (offset: number) => Place {
  const visible = withoutBom(text);
  const document = TextDocument.create("", "", 0, visible);
  return (offset) => {
    const { line, character } = document.positionAt(offset - (text.length - visible.length));
    return { line: line + 1, column: character + 1 };
  };
}
