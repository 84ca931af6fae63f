import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { noEvidence, noRows } from "../../core/studies/table/labels";
import { Filter, type Filters, passes, Search } from "../controls/filters";
import { Grid } from "../controls/grid";
import type { Column } from "../controls/sorting";
import { StudyDetails, toggleStudy } from "../details/study-details";
import { useSelection } from "../details/use-selection";
import { count, searchFor, type StudyView, type View } from "../view";
import { DESIGN_FILTERS, studyColumns } from "./study-columns";

const COLUMNS: Column<StudyView>[] = [
  { key: "title", title: "Title", value: ({ study }) => study.title || study.text.slice(0, 200) },
  {
    key: "results",
    title: "Results",
    value: resultsOf,
    cell: (owner) => (
      <span class={noEvidence(owner.study) && "tag warning"}>{resultsOf(owner)}</span>
    ),
  },
  ...studyColumns<StudyView>((owner) => owner),
];

const FILTERS: Filters<StudyView> = {
  "All studies": () => true,
  "No result found": ({ study }) => !noEvidence(study) && study.findings.length === 0,
  "Retracted or no abstract": ({ study }) => !!noEvidence(study),
  Excluded: ({ excluded }) => excluded,
};

export function StudiesTab({ view }: { view: View }): VNode {
  const [search, setSearch] = useState("");
  const [design, setDesign] = useState<string>();
  const [filter, setFilter] = useState<string>();
  const { selected, editing, select, setEditing } = useSelection();
  const shown = useMemo(() => {
    const isFound = searchFor(search);
    return view.studies.filter(
      (owner) =>
        passes(owner, DESIGN_FILTERS, design) &&
        passes(owner, FILTERS, filter) &&
        isFound(owner.words),
    );
  }, [view, search, design, filter]);
  const owner = view.studies.find(({ study }) => study.id === selected);
  return (
    <>
      <div class="bar">
        <Search search={search} onSearch={setSearch} />
        <Filter label="Design" filters={DESIGN_FILTERS} chosen={design} onChoose={setDesign} />
        <Filter label="Show" filters={FILTERS} chosen={filter} onChoose={setFilter} />
      </div>
      <Grid
        label="Studies"
        columns={COLUMNS}
        items={shown}
        lines={2}
        keyOf={({ study }) => study.id}
        classOf={({ excluded }) => excluded && "excluded"}
        empty="No study matches."
        selected={selected}
        onSelect={select}
        onOpen={(_, field) => setEditing({ field })}
        onDelete={toggleStudy}
      />
      {owner && (
        <StudyDetails
          view={view}
          owner={owner}
          editing={editing}
          onEdit={setEditing}
          onClose={() => select(undefined)}
        />
      )}
    </>
  );
}

function resultsOf({ study, excluded }: StudyView): string {
  if (excluded) return "excluded";
  return study.findings.length > 0 ? count(study.findings.length, "relation") : noRows(study);
}
