import { join } from "node:path";
import { readRows } from "../data";
import type { Row } from "./row";

/** Looks up rows of the public sets, such as `pairs/cnndm`, by their ids. */
export function publicRows(dataFolder: string): (set: string, id: string) => Row {
  const sets = new Map<string, Map<string, Row>>();
  return (set, id) => {
    const rows =
      sets.get(set) ??
      new Map(
        readRows<Row>(join(dataFolder, "faithfulness", `${set}.jsonl.gz`)).map((r) => [r.id, r]),
      );
    sets.set(set, rows);
    const row = rows.get(id);
    if (!row) throw new Error(`${set} has no row ${id}.`);
    return row;
  };
}
