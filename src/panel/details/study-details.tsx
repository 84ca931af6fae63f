import type { VNode } from "preact";
import { DESIGN_LABELS, noEvidence, relationLabel } from "../../core/studies/table/labels";
import { Button } from "../controls/button";
import { focusGrid } from "../controls/grid";
import { edit } from "../host";
import { isDoubtful, type RowView, type StudyView, type View } from "../view";
import { Abstract } from "./abstract";
import { CorrectionForm } from "./correction-form";
import { Details } from "./details";

export interface Editing {
  /** The field to start in. */
  readonly field?: string;
  readonly adding?: boolean;
}

interface Props {
  readonly view: View;
  readonly owner: StudyView;
  readonly row?: RowView;
  readonly editing?: Editing;
  /** More buttons. */
  readonly actions?: VNode;
  readonly onEdit: (editing?: Editing) => void;
  readonly onClose: () => void;
}

/** A study's abstract and what can be done with it, or with one of its rows. */
export function StudyDetails({
  view,
  owner,
  row,
  editing,
  actions,
  onEdit,
  onClose,
}: Props): VNode {
  const { study, entry } = owner;
  const finding = row?.finding;
  const done = (): void => {
    onEdit(undefined);
    focusGrid();
  };
  const hasCells = Object.keys(entry.corrections ?? {}).some(
    (key) => key !== "rows" && key !== "excluded",
  );
  return (
    <Details title={study.title || owner.name} onClose={onClose}>
      {editing ? (
        <CorrectionForm
          // What was typed for one row must never be applied to another.
          key={editing.adding ?? JSON.stringify(finding)}
          owner={owner}
          row={editing.adding ? undefined : row}
          editing={editing}
          concepts={view.concepts}
          onDone={done}
        />
      ) : (
        <>
          <p class="facts">{facts(owner)}</p>
          {row && <Claim row={row} />}
          <Abstract
            text={study.text}
            quote={finding?.quote}
            mentions={finding && [finding.exposure, finding.outcome]}
          />
          <div class="bar">
            <Button primary onClick={() => onEdit({})}>
              Correct
            </Button>
            {row && !owner.excluded && (
              <Button onClick={() => toggleRow(row)}>
                {row.excluded ? "Include" : "Exclude"} Row
              </Button>
            )}
            {actions}
            <Button onClick={() => toggleStudy(owner)}>
              {owner.excluded ? "Include" : "Exclude"} Study
            </Button>
            {!noEvidence(study) && (
              <Button onClick={() => onEdit({ adding: true })}>Add Row</Button>
            )}
            {row?.correction?.written && (
              <Button onClick={() => edit({ type: "restoreRow", study: study.id, row: row.index })}>
                {row.correction.read ? "Restore Row" : "Delete Row"}
              </Button>
            )}
            {hasCells && (
              <Button onClick={() => edit({ type: "restoreStudy", study: study.id })}>
                Restore Study
              </Button>
            )}
          </div>
        </>
      )}
    </Details>
  );
}

export function toggleRow({ owner, index, correction }: RowView): void {
  edit({ type: "excludeRow", study: owner.study.id, row: index, excluded: !correction?.excluded });
}

export function toggleStudy({ study, excluded }: StudyView): void {
  edit({ type: "excludeStudy", study: study.id, excluded: !excluded });
}

/** In full, since the grid cuts long cells short. */
export function Claim({ row }: { row: RowView }): VNode {
  const { exposure, outcome, comparator, effect } = row.finding;
  return (
    <p class="claim">
      <b>{exposure.name}</b>
      {comparator && ` (against ${comparator.name})`} → <b>{outcome.name}</b>:{" "}
      {relationLabel(row.finding)}
      {effect && ` (${effect})`}{" "}
      {isDoubtful(row) && <span class="tag warning">low confidence</span>}
    </p>
  );
}

function facts({ study }: StudyView): string {
  const { authors = [], year, journal, design, population, size, duration, doi, pmid } = study;
  const reason = noEvidence(study);
  return [
    reason && `Counts as no evidence: ${reason}`,
    authors[0] && authors[0] + (authors.length > 1 ? " et al." : ""),
    [journal, year].filter(Boolean).join(" "),
    design !== "unknown" && DESIGN_LABELS[design],
    population?.name,
    size && `n = ${size}`,
    duration,
    pmid ? `PMID ${pmid}` : doi,
  ]
    .filter(Boolean)
    .join(" · ");
}
