import { useState } from "preact/hooks";
import type { Editing } from "./study-details";

interface Selection {
  readonly selected?: string;
  readonly editing?: Editing;
  readonly select: (key?: string) => void;
  readonly setEditing: (editing?: Editing) => void;
}

/** A grid's selected row, and its correction form, which closes when another row is chosen. */
export function useSelection(): Selection {
  const [selected, setSelected] = useState<string>();
  const [editing, setEditing] = useState<Editing>();
  const select = (key?: string): void => {
    if (key !== selected) setEditing(undefined);
    setSelected(key);
  };
  return { selected, editing, select, setEditing };
}
