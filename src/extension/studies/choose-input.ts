import * as vscode from "vscode";
import { InputError } from "../../core/input-error";
import type { ImportInput } from "../../server/studies/requests";

/** Asks where the studies are. Undefined if the writer cancels. */
export async function chooseInput(): Promise<ImportInput | undefined> {
  const choice = await vscode.window.showQuickPick(
    [
      {
        label: "$(files) Files…",
        description: "exports from a database or reference manager, or papers",
        choose: () => chooseFiles(),
      },
      {
        label: "$(folder) A Folder…",
        description: "every such file in it",
        choose: () => chooseFiles({ canSelectFiles: false, canSelectFolders: true }),
      },
      {
        label: "$(clippy) The Clipboard",
        description: "abstracts or an export that you copied",
        choose: pastedText,
      },
    ],
    { title: "Compare Studies", placeHolder: "Where are the studies?" },
  );
  return choice?.choose();
}

async function chooseFiles(options?: vscode.OpenDialogOptions): Promise<ImportInput | undefined> {
  const uris = await vscode.window.showOpenDialog({
    title: "Add Studies",
    canSelectMany: true,
    ...options,
  });
  return uris && { paths: uris.map((uri) => uri.fsPath) };
}

async function pastedText(): Promise<ImportInput> {
  const pasted = await vscode.env.clipboard.readText();
  if (!pasted.trim()) throw new InputError("The clipboard holds no text. Copy the studies first.");
  return { pasted };
}
