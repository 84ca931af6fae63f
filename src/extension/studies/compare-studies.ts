import * as vscode from "vscode";
import { EMPTY_TABLE } from "../../core/studies/table/table";
import { isTableFile } from "../../formats/table/json";
import type { ImportInput } from "../../server/studies/requests";
import { exists } from "../files";
import { importInto } from "./import-into";
import type { TableEditor } from "./table-editor";
import { writeTable } from "./table-file";
import { tablePlace } from "./table-place";

/** Opens the table for `input` beside the editor, making it if need be, and reads the studies into it. */
export async function compareStudies(input: ImportInput, editor: TableEditor): Promise<void> {
  const uri = await tablePlace(input);
  if (!uri) return;
  const isNew = !(await exists(uri));
  if (isNew) await writeTable(uri, EMPTY_TABLE);
  const document = await editor.open(uri);
  if ("paths" in input && input.paths.every(isTableFile)) return;
  const rest =
    "paths" in input ? { paths: input.paths.filter((path) => path !== uri.fsPath) } : input;
  await importInto(document, rest, editor.script);
  if (isNew && editor.isOpen(document)) await vscode.workspace.save(uri);
}
