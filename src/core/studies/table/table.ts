import type { Design, Relation, Study } from "../study";

/** Studies as they were read, with the writer's corrections kept apart so that they outlive a new reading. */
export interface Table {
  /** Applied in order, so a later one sees the names that earlier ones gave. */
  readonly renamings: readonly Renaming[];
  readonly studies: readonly Entry[];
}

export const EMPTY_TABLE: Table = { renamings: [], studies: [] };

/** Merges a concept into another or, with `spelling`, splits one of its spellings off. */
export interface Renaming {
  readonly concept: string;
  readonly spelling?: string;
  readonly to: string;
}

export interface Entry {
  readonly read: Study;
  readonly corrections?: Corrections;
}

export interface Corrections extends StudyCells {
  readonly excluded?: boolean;
  readonly rows?: readonly RowCorrection[];
}

/** `null` blanks a cell that the model filled. */
export interface StudyCells {
  readonly design?: Design;
  readonly year?: number | null;
  readonly population?: string | null;
  readonly size?: number | null;
  readonly duration?: string | null;
}

/** Both sides are whole rows, so a correction stands even when a model no longer finds its row. */
export interface RowCorrection {
  readonly excluded?: boolean;
  /** Absent from a row that the writer added. */
  readonly read?: Relation;
  /** Absent from a row that the writer only excluded. */
  readonly written?: Relation;
}
