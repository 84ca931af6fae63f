import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { RELATIONS } from "../../core/studies/study";
import { RELATION_LABELS, relationLabel } from "../../core/studies/table/labels";
import type { PairName } from "../../core/studies/table/overview";
import { Button } from "../controls/button";
import { Filter, type Filters, passes, Search } from "../controls/filters";
import { focusGrid, Grid } from "../controls/grid";
import { Sign } from "../controls/sign";
import type { Column } from "../controls/sorting";
import { StudyDetails, toggleRow } from "../details/study-details";
import { useSelection } from "../details/use-selection";
import { DraftRows, PinRow, type Pins } from "../draft/pins";
import { count, isDoubtful, type RowView, searchFor, type View } from "../view";
import { DESIGN_FILTERS, studyColumns } from "./study-columns";

const COLUMNS: Column<RowView>[] = [
  { key: "exposure", title: "Exposure", value: ({ finding }) => finding.exposure.name },
  {
    key: "relation",
    title: "Relation",
    value: ({ finding }) => relationLabel(finding),
    cell: ({ finding, finding: { relation: kind } }) => (
      <span title={relationLabel(finding)}>
        <Sign
          verdict={
            kind === "increase" || kind === "decrease" || kind === "unclear" ? kind : "other"
          }
        />{" "}
        {RELATION_LABELS[kind]}
      </span>
    ),
  },
  { key: "outcome", title: "Outcome", value: ({ finding }) => finding.outcome.name },
  { key: "effect", title: "Effect", value: ({ finding }) => finding.effect },
  ...studyColumns<RowView>(({ owner }) => owner),
  { key: "quote", title: "Quote", value: ({ finding }) => finding.quote.text },
  { key: "mark", title: "?", value: ({ finding }) => finding.confidence, cell: markOf },
];

const FILTERS: Filters<RowView> = {
  "All rows": () => true,
  "Low confidence": isDoubtful,
  "Corrected or added": ({ correction }) => !!correction?.written,
  Excluded: ({ excluded }) => excluded,
  ...Object.fromEntries(
    RELATIONS.map((kind) => [
      `Only ${RELATION_LABELS[kind]}`,
      ({ finding }: RowView) => finding.relation === kind,
    ]),
  ),
};

interface Props {
  readonly view: View;
  /** The only pair to show. */
  readonly pair?: PairName;
  readonly pins: Pins;
  readonly onAllPairs: () => void;
}

export function RelationsTab({ view, pair, pins, onAllPairs }: Props): VNode {
  const [search, setSearch] = useState("");
  const [design, setDesign] = useState<string>();
  const [filter, setFilter] = useState<string>();
  const { selected, editing, select, setEditing } = useSelection();
  const shown = useMemo(() => {
    const isFound = searchFor(search);
    return view.rows.filter(
      (row) =>
        isOn(pair, row) &&
        passes(row.owner, DESIGN_FILTERS, design) &&
        passes(row, FILTERS, filter) &&
        isFound(row.words),
    );
  }, [view, pair, search, design, filter]);
  // From all rows, so that one which a correction takes out of the filter can still be seen.
  const row = useMemo(() => view.rows.find(({ key }) => key === selected), [view, selected]);

  useEffect(() => {
    if (!pair) return;
    setSearch("");
    setDesign(undefined);
    setFilter(undefined);
    select(view.rows.find((each) => isOn(pair, each))?.key);
    focusGrid();
  }, [pair]);

  return (
    <>
      <div class="bar">
        <Search search={search} onSearch={setSearch} />
        <Filter label="Design" filters={DESIGN_FILTERS} chosen={design} onChoose={setDesign} />
        <Filter label="Show" filters={FILTERS} chosen={filter} onChoose={setFilter} />
        <span class="shown" role="status">
          {count(shown.length, "row")}
        </span>
        <DraftRows rows={shown} pins={pins} />
      </div>
      {pair && (
        <div class="bar pair">
          <span>
            Only <b>{pair.exposure}</b> and <b>{pair.outcome}</b>
          </span>
          <Button onClick={onAllPairs}>Show All</Button>
        </div>
      )}
      <Grid
        label="Relations"
        columns={COLUMNS}
        items={shown}
        lines={2}
        keyOf={({ key }) => key}
        classOf={({ excluded }) => excluded && "excluded"}
        empty="No rows."
        selected={selected}
        onSelect={select}
        onOpen={(_, field) => setEditing({ field })}
        onDelete={toggleRow}
      />
      {row && (
        <StudyDetails
          view={view}
          owner={row.owner}
          row={row}
          editing={editing}
          onEdit={setEditing}
          onClose={() => select(undefined)}
          actions={<PinRow row={row} pins={pins} />}
        />
      )}
    </>
  );
}

function isOn(pair: PairName | undefined, { finding }: RowView): boolean {
  return (
    !pair || (finding.exposure.name === pair.exposure && finding.outcome.name === pair.outcome)
  );
}

function markOf(row: RowView): VNode | undefined {
  const mark = (sign: string, label: string, look = ""): VNode => (
    <span class={look} role="img" aria-label={label} title={label}>
      {sign}
    </span>
  );
  if (row.excluded) return mark("×", "Excluded");
  if (row.correction?.written) return mark("✓", row.correction.read ? "Corrected" : "Added");
  return isDoubtful(row) ? mark("?", "Low confidence: check the quote", "doubt") : undefined;
}
