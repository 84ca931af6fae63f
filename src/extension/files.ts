import * as vscode from "vscode";
import { writeText } from "../workspace/write-text";

export async function writeWhole(uri: vscode.Uri, text: string): Promise<void> {
  await vscode.workspace.fs.createDirectory(vscode.Uri.joinPath(uri, ".."));
  if (uri.scheme === "file") await writeText(uri.fsPath, text);
  else await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
}

export async function exists(uri: vscode.Uri): Promise<boolean> {
  try {
    await vscode.workspace.fs.stat(uri);
    return true;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === "FileNotFound") return false;
    throw error;
  }
}

/** The first of `name.md`, `name-2.md` and so on that does not exist. `stem` lacks the suffix. */
export async function freePlace(stem: vscode.Uri, suffix: string): Promise<vscode.Uri> {
  for (let copy = 1; ; copy++) {
    const place = stem.with({ path: `${stem.path}${copy > 1 ? `-${copy}` : ""}${suffix}` });
    if (!(await exists(place))) return place;
  }
}
