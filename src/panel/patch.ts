import type { Table } from "../core/studies/table/table";
import type { Patch } from "./messages";

export function patchBetween(old: Table, table: Table): Patch {
  return {
    length: table.studies.length,
    entries: [...table.studies.entries()].filter(([index, entry]) => entry !== old.studies[index]),
    renamings: table.renamings === old.renamings ? undefined : table.renamings,
  };
}

/** What did not change stays the same object, so that the panel need not work it out again. */
export function patched(old: Table, { length, entries, renamings }: Patch): Table {
  if (length === old.studies.length && entries.length === 0 && !renamings) return old;
  const studies = old.studies.slice(0, length);
  for (const [index, entry] of entries) studies[index] = entry;
  return { renamings: renamings ?? old.renamings, studies };
}
