import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Concept } from "../../core/studies/table/concept-list";
import { Search } from "../controls/filters";
import { Grid } from "../controls/grid";
import type { Column } from "../controls/sorting";
import { ConceptDetails, MERGE_FIELD } from "../details/concept-details";
import { searchFor, type View, wordsOf } from "../view";

const COLUMNS: Column<Concept>[] = [
  { key: "name", title: "Concept", value: ({ name }) => name },
  { key: "number", title: "Studies", value: ({ studies }) => studies.size },
  {
    key: "spellings",
    title: "Written as",
    value: ({ spellings }) => [...spellings.values()].join("; "),
  },
];

export function ConceptsTab({ view }: { view: View }): VNode {
  const [search, setSearch] = useState("");
  const [selected, setSelected] = useState<string>();
  const shown = useMemo(() => {
    const isFound = searchFor(search);
    return view.concepts.filter(({ name, spellings }) =>
      isFound(wordsOf(name, ...spellings.keys())),
    );
  }, [view, search]);
  const concept = view.concepts.find(({ name }) => name === selected);
  return (
    <>
      <div class="bar">
        <Search search={search} onSearch={setSearch} />
      </div>
      <Grid
        label="Concepts"
        columns={COLUMNS}
        items={shown}
        lines={1}
        keyOf={({ name }) => name}
        empty="No concepts."
        selected={selected}
        onSelect={setSelected}
        onOpen={() => document.getElementById(MERGE_FIELD)?.focus()}
      />
      {concept && (
        <ConceptDetails key={concept.name} view={view} concept={concept} onSelect={setSelected} />
      )}
    </>
  );
}
