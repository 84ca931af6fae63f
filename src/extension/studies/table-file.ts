import * as vscode from "vscode";
import { InputError } from "../../core/input-error";
import { EMPTY_TABLE, type Table } from "../../core/studies/table/table";
import { parseTable, printTable } from "../../formats/table/json";
import { decodeUtf8 } from "../../formats/utf8";
import { inStyleOf } from "../../workspace/text-file";
import { exists, writeWhole } from "../files";

/** Undefined if there is no such file. */
export async function readTableText(uri: vscode.Uri): Promise<string | undefined> {
  if (uri.scheme === "untitled" || !(await exists(uri))) return undefined;
  const bytes = await vscode.workspace.fs.readFile(uri);
  try {
    return decodeUtf8(bytes);
  } catch {
    throw new InputError("The table is damaged: it is not UTF-8 text.");
  }
}

/** A new, empty file is an empty table. */
export function tableIn(text: string | undefined): Table {
  return text?.trim() ? parseTable(text) : EMPTY_TABLE;
}

/** Keeps the byte order mark and line ends of the text that it replaces, and gives the new text. */
export async function writeTable(uri: vscode.Uri, table: Table, old = ""): Promise<string> {
  const text = inStyleOf(old, printTable(table));
  await writeWhole(uri, text);
  return text;
}
