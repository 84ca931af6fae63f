import { stat } from "node:fs/promises";
import { basename, dirname, join, parse } from "node:path";
import * as vscode from "vscode";
import { isTableFile, TABLE_SUFFIX } from "../../formats/table/json";
import type { ImportInput } from "../../server/studies/requests";
import { freePlace } from "../files";

/** The same files always give the same table, so importing them again finds its corrections. */
export async function tablePlace(input: ImportInput): Promise<vscode.Uri | undefined> {
  if ("pasted" in input) return newPlace();
  const table = input.paths.find(isTableFile);
  if (table) return vscode.Uri.file(table);
  const [first, ...others] = input.paths.toSorted();
  if (first === undefined) return undefined;
  const stem = (await stat(first)).isDirectory()
    ? join(first, basename(first))
    : join(dirname(first), parse(first).name);
  const more = others.length > 0 ? `-and-${others.length}-more` : "";
  return vscode.Uri.file(stem + more + TABLE_SUFFIX);
}

async function newPlace(): Promise<vscode.Uri | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  if (!folder) {
    const uri = await vscode.window.showSaveDialog({
      title: "Save the Study Table",
      filters: { "Study table": [TABLE_SUFFIX.slice(1)] },
    });
    return uri && (isTableFile(uri.path) ? uri : uri.with({ path: uri.path + TABLE_SUFFIX }));
  }
  return freePlace(vscode.Uri.joinPath(folder, "pasted"), TABLE_SUFFIX);
}
