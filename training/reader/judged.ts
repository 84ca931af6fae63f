/** Prints the sentences in `judged/` as rows, in JSON Lines. Usage: judged.ts DATA_FOLDER */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { findClaims } from "../../src/core/text/claims";
import { edited, whole } from "../../src/core/text/span";
import { readRows, toJsonLines } from "../data";
import { publicRows } from "./public-rows";
import type { MarkedSpan, Row } from "./row";

/** A sentence of a public summary, by its start, and its faults, counted from that start. */
type Judged = readonly [id: string, start: number, faults: readonly MarkedSpan[]];

const folder = join(__dirname, "judged");
const rowOf = publicRows(process.argv[2] ?? "");
for (const name of readdirSync(folder).filter((file) => file.endsWith(".jsonl"))) {
  const rows = readRows<Judged>(join(folder, name)).flatMap(([id, start, spans]): Row[] => {
    const { source, summary: all } = rowOf(`train/${basename(name, ".jsonl")}`, id);
    const summary = findClaims(all, "markdown").find((claim) => claim.start === start)?.text;
    if (!summary) return [];
    const edits = spans.flatMap(({ replacement: text, ...range }) =>
      text === undefined ? [] : [{ ...range, text }],
    );
    const isMended = spans.length > 0 && edits.length === spans.length;
    const corrected = isMended ? edited(whole(summary), edits).text.trim() : undefined;
    return [{ id, set: "written", source, summary, faithful: !spans.length, spans, corrected }];
  });
  process.stdout.write(toJsonLines(rows));
}
