/** Saves a table as the editor does, in a process that a test can stop: `save-table FILE`. */
import { readFileSync } from "node:fs";
import type { Uri } from "vscode";
import { fail } from "../../src/cli/exit";
import { tableIn, writeTable } from "../../src/extension/studies/table-file";
import { study, tableOf } from "../core/studies/table/invented";

const fsPath = process.argv[2]!;
const old = readFileSync(fsPath, "utf8");
const table = tableIn(old);
const studies = [...table.studies, ...tableOf(study("added", ["It was brief."])).studies];
writeTable({ scheme: "file", fsPath } as Uri, { ...table, studies }, old).catch(fail);
