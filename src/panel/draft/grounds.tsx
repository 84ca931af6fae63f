import type { VNode } from "preact";
import type { Sentence } from "../../core/draft/write-bullet";
import { DESIGN_LABELS } from "../../core/studies/table/labels";
import { Details } from "../details/details";
import { Claim, toggleRow } from "../details/study-details";
import type { RowView, View } from "../view";

interface Props {
  readonly view: View;
  readonly sentence: Sentence;
  readonly onShow: (row: RowView) => void;
  readonly onClose: () => void;
}

/** The rows and quotes behind a sentence. */
export function Grounds({ view, sentence, onShow, onClose }: Props): VNode {
  const rows = view.rows.filter(({ owner, finding, excluded }) =>
    sentence.rows.some(
      ({ study, exposure, outcome, relation, quote }) =>
        !excluded &&
        study === owner.study.id &&
        quote.start === finding.quote.start &&
        relation === finding.relation &&
        exposure.name === finding.exposure.name &&
        outcome.name === finding.outcome.name,
    ),
  );
  return (
    <Details title="What this sentence rests on" onClose={onClose}>
      <ul class="scrolls grounds">
        {rows.map((row) => (
          <li key={row.key}>
            <p class="facts">
              {row.owner.name} · {DESIGN_LABELS[row.owner.study.design]} ·{" "}
              <button class="link" onClick={() => onShow(row)}>
                Show in Table
              </button>{" "}
              ·{" "}
              <button class="link" onClick={() => toggleRow(row)}>
                Exclude Row
              </button>
            </p>
            <Claim row={row} />
            {row.finding.quote.text && <p class="abstract">{row.finding.quote.text}</p>}
          </li>
        ))}
      </ul>
    </Details>
  );
}
