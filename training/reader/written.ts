/** Prints the examples in a folder of `written/` as rows, in JSON Lines. Usage: written.ts FOLDER DATA_FOLDER */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { toJsonLines } from "../data";
import { publicRows } from "./public-rows";
import type { Row } from "./row";

const [folder = "", data = ""] = process.argv.slice(2);
const rowOf = publicRows(data);
for (const name of readdirSync(folder)) {
  let source = "";
  const rows = readFileSync(join(folder, name), "utf8")
    .split("\n")
    .flatMap((line, index) => {
      const [sign, set = "", id = ""] = line.split(" ");
      if (sign === "#") source = line.slice(2);
      else if (sign === "@") source = rowOf(set, id).source;
      else if (line) return [toRow(`${name}:${index + 1}`, source, line)];
      return [];
    });
  process.stdout.write(toJsonLines(rows));
}

function toRow(id: string, source: string, line: string): Row {
  const row = { id, set: "written", source };
  if (line.startsWith("+ ")) return { ...row, summary: line.slice(2), faithful: true };
  const parts = /^([x?]) (.*)\[\[(.*)\|(.*)\]\](.*)$/.exec(line);
  if (!parts) throw new Error(`${id} is not a source, a supported claim or a marked claim.`);
  const [, sign, before = "", wrong = "", replacement = "", after = ""] = parts;
  const kind = sign === "x" ? "intrinsic" : "extrinsic";
  return {
    ...row,
    summary: before + wrong + after,
    faithful: false,
    spans: [{ start: before.length, end: before.length + wrong.length, kind, replacement }],
    corrected: (before + replacement + after).trim(),
  };
}
