import * as vscode from "vscode";
import { correctedStudies } from "../../core/studies/table/corrected-studies";
import { toCsv } from "../../formats/table/csv";
import { TABLE_SUFFIX } from "../../formats/table/json";
import { toMarkdown } from "../../formats/table/markdown";
import { writeWhole } from "../files";
import type { TableDocument } from "./table-document";

const FORMATS = [
  // Without a byte order mark, Excel misreads every character outside ASCII.
  { label: "CSV", extension: "csv", start: "\uFEFF", print: toCsv },
  { label: "Markdown", extension: "md", start: "", print: toMarkdown },
];

export async function exportTable({ uri, history }: TableDocument): Promise<void> {
  const format = await vscode.window.showQuickPick(FORMATS, { title: "Export the Table" });
  if (!format) return;
  const { label: name, extension, start, print } = format;
  // Not the bare stem, which is often the name of the export that was imported.
  const path = `${uri.path.slice(0, -TABLE_SUFFIX.length)}-relations.${extension}`;
  const destination = await vscode.window.showSaveDialog({
    title: `Export as ${name}`,
    defaultUri: uri.with({ path }),
    filters: { [name]: [extension] },
  });
  if (!destination) return;
  await writeWhole(destination, start + print(correctedStudies(history.table)));
  vscode.window.setStatusBarMessage(`Exported the table as ${name}`, 5000);
}
