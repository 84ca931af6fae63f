import { InputError } from "../../input-error";
import { listConcepts } from "./concept-list";
import { correctedStudies } from "./corrected-studies";
import { rowsOf } from "./rows";
import type { Corrections, Entry, Renaming, RowCorrection, StudyCells, Table } from "./table";
import { type RowCells, writtenRow } from "./written-row";

/** One change by the writer. `study` is an id, and `row` counts into that study's `rowsOf`. */
export type Edit =
  | { readonly type: "correctStudy"; readonly study: string; readonly cells: StudyCells }
  | { readonly type: "excludeStudy"; readonly study: string; readonly excluded: boolean }
  | { readonly type: "restoreStudy"; readonly study: string }
  | { readonly type: "addRow"; readonly study: string; readonly cells: RowCells }
  | (RowPlace & { readonly type: "correctRow"; readonly cells: RowCells })
  | (RowPlace & { readonly type: "excludeRow"; readonly excluded: boolean })
  | (RowPlace & { readonly type: "restoreRow" })
  | { readonly type: "rename"; readonly renaming: Renaming }
  | { readonly type: "dropRenaming"; readonly index: number };

export interface RowPlace {
  readonly study: string;
  readonly row: number;
}

/** Entries that an edit does not touch stay the same objects. */
export function applyEdit(table: Table, edit: Edit): Table {
  if (edit.type === "rename") return { ...table, renamings: [...table.renamings, edit.renaming] };
  if (edit.type === "dropRenaming") {
    return { ...table, renamings: table.renamings.toSpliced(edit.index, 1) };
  }
  const index = table.studies.findIndex(({ read }) => read.id === edit.study);
  const entry = table.studies[index];
  if (!entry) throw new InputError("That study is no longer in the table.");
  const corrections = withoutBlanks(corrected(entry, edit, table));
  const edited = { read: entry.read, ...(corrections && { corrections }) };
  return { ...table, studies: table.studies.with(index, edited) };
}

function corrected(
  entry: Entry,
  edit: Extract<Edit, { study: string }>,
  table: Table,
): Corrections {
  const { corrections = {} } = entry;
  const { excluded, rows = [] } = corrections;
  const write = (cells: RowCells, old?: RowCorrection["read"]): RowCorrection["written"] =>
    writtenRow(cells, old, listConcepts(correctedStudies(table)));
  switch (edit.type) {
    case "correctStudy":
      return { ...corrections, ...edit.cells };
    case "excludeStudy":
      return { ...corrections, excluded: edit.excluded };
    case "restoreStudy":
      return { excluded, rows };
    case "addRow":
      return { ...corrections, rows: [...rows, { written: write(edit.cells) }] };
    case "correctRow":
      return withRow(entry, edit.row, (row) => ({
        ...row,
        written: write(edit.cells, row.written ?? row.read),
      }));
    case "excludeRow":
      return withRow(entry, edit.row, (row) => ({ ...row, excluded: edit.excluded }));
    case "restoreRow":
      return withRow(entry, edit.row, () => ({}));
  }
}

function withRow(
  entry: Entry,
  index: number,
  change: (row: RowCorrection) => RowCorrection,
): Corrections {
  const row = rowsOf(entry)[index];
  if (!row) throw new InputError("That row is no longer in the table.");
  const changed = change(row.correction ?? { read: row.finding });
  const kept = changed.written || changed.excluded ? withoutBlanks(changed) : undefined;
  const rows = entry.corrections?.rows ?? [];
  const place = row.correction ? rows.indexOf(row.correction) : rows.length;
  return { ...entry.corrections, rows: rows.toSpliced(place, 1, ...(kept ? [kept] : [])) };
}

/** A correction that is taken back leaves no trace in the file. */
function withoutBlanks<T extends Corrections | RowCorrection>(fields: T): T | undefined {
  const kept = Object.entries(fields).filter(
    ([, value]) => value !== undefined && value !== false && !(Array.isArray(value) && !value[0]),
  );
  return kept.length > 0 ? (Object.fromEntries(kept) as T) : undefined;
}
