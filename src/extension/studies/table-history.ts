import type { Study } from "../../core/studies/study";
import { addStudies } from "../../core/studies/table/add-studies";
import { applyEdit, type Edit } from "../../core/studies/table/edits";
import { EMPTY_TABLE, type Table } from "../../core/studies/table/table";

export interface Step {
  readonly label: string;
  undo(): void;
  redo(): void;
}

/**
 * A table and its undo steps. The studies of a running import are in no step yet, so undoing a
 * correction made meanwhile does not take them away.
 */
export class TableHistory {
  table = EMPTY_TABLE;
  private stepped = EMPTY_TABLE;
  private arrived: Study[] = [];

  constructor(
    private readonly onChange: () => void,
    private readonly onStep: (step: Step) => void,
  ) {}

  /** Shows `table`, with whatever a running import has brought. */
  reset(table: Table): void {
    this.stepped = table;
    this.show(addStudies(table, this.arrived));
  }

  add(studies: readonly Study[]): void {
    this.arrived.push(...studies);
    this.show(addStudies(this.table, studies));
  }

  /** Makes one step of the studies that have arrived. */
  settle(): void {
    if (this.arrived.length > 0) this.step("Add Studies");
  }

  edit(edits: readonly Edit[]): void {
    const edited = edits.reduce(applyEdit, this.table);
    this.settle();
    this.show(edited);
    this.step("Correct Table");
  }

  private step(label: string): void {
    const [before, after] = [this.stepped, this.table];
    this.stepped = after;
    this.arrived = [];
    this.onStep({ label, undo: () => this.reset(before), redo: () => this.reset(after) });
  }

  private show(table: Table): void {
    this.table = table;
    this.onChange();
  }
}
