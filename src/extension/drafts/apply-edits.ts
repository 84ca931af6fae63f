import { basename } from "node:path";
import * as vscode from "vscode";
import { InputError } from "../../core/input-error";
import type { Edits } from "../../server/studies/requests";
import { addToBibliography, bibliographyOf, keyed } from "../../workspace/bibliography";
import { refuseOutside } from "../../workspace/confine";
import { editOf } from "../editors";
import { asPlainText } from "../plain-text";
import { readableFolders } from "../trust";

/** Edits a document in one undoable step, if it still has the text that the edits were made for. */
export async function applyEdits(
  document: vscode.TextDocument,
  madeFor: string,
  { edits, cited }: Edits,
): Promise<void> {
  const name = basename(document.uri.path);
  const bibliography = keyed(cited).length
    ? bibliographyOf(document.uri.fsPath, madeFor)
    : undefined;
  if (bibliography) await refuseOutside(bibliography, readableFolders());
  if (document.getText() !== madeFor)
    throw new InputError(`${name} changed meanwhile, so it was left as it is. Try again.`);
  if (!(await vscode.workspace.applyEdit(editOf(document, edits))))
    throw new InputError(`${name} could not be edited.`);
  if (!bibliography) return;
  await addToBibliography(bibliography, cited);
  void vscode.window.showInformationMessage(
    asPlainText(`The references are in ${basename(bibliography)}.`),
  );
}
