import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Concept, conceptNamed } from "../../core/studies/table/concept-list";
import { Button } from "../controls/button";
import { focusGrid } from "../controls/grid";
import { edit } from "../host";
import type { View } from "../view";
import { ConceptField } from "./concept-field";
import { Details } from "./details";

export const MERGE_FIELD = "merge-into";

interface Props {
  readonly view: View;
  readonly concept: Concept;
  readonly onSelect: (name?: string) => void;
}

export function ConceptDetails({ view, concept: { name, spellings }, onSelect }: Props): VNode {
  const [typed, setTyped] = useState("");
  const others = view.concepts.filter((other) => other.name !== name);
  const known = conceptNamed(typed.trim(), others);
  const merge = (event: Event): void => {
    event.preventDefault();
    const to = known?.name ?? typed.trim();
    if (to !== name) edit({ type: "rename", renaming: { concept: name, to } });
    onSelect(to);
    focusGrid();
  };
  const split = (spelling: string, printed: string): void =>
    edit({
      type: "rename",
      renaming: { concept: name, spelling, to: conceptNamed(printed, others)?.name ?? printed },
    });
  const sources = [...view.table.renamings.entries()].filter(([, { to }]) => to === name);
  return (
    <Details title={name} onClose={() => onSelect(undefined)}>
      <form class="bar merge" onSubmit={merge}>
        <label for={MERGE_FIELD}>Merge into, or rename as</label>
        <ConceptField
          id={MERGE_FIELD}
          name="to"
          required
          value={typed}
          concepts={others}
          onInput={setTyped}
        />
        <Button primary>{known || !typed ? "Merge" : "Rename"}</Button>
      </form>
      <ul class="scrolls spellings">
        {sources.map(([index, { concept, spelling }]) => (
          <li>
            <span>
              {spelling === undefined ? "Merged or renamed from" : "Split off from"}{" "}
              <b>{concept}</b>
            </span>
            <Button onClick={() => edit({ type: "dropRenaming", index })}>Take Back</Button>
          </li>
        ))}
        {[...spellings].map(([spelling, printed]) => (
          <li key={spelling}>
            <span>Written as “{printed}”</span>
            {spellings.size > 1 && spelling !== name.toLowerCase() && (
              <Button onClick={() => split(spelling, printed)}>Split Off</Button>
            )}
          </li>
        ))}
      </ul>
    </Details>
  );
}
