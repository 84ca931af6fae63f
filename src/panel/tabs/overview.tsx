import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type Conflict,
  type Group,
  GROUPS,
  overview,
  type Pair,
  pairKey,
  type Verdict,
  VERDICTS,
} from "../../core/studies/table/overview";
import { Filter, type Filters, passes, Search } from "../controls/filters";
import { Grid } from "../controls/grid";
import { Sign } from "../controls/sign";
import type { Column } from "../controls/sorting";
import { searchFor, type View, wordsOf } from "../view";

const GROUP_TITLES: Readonly<Record<Group, string>> = {
  human: "Human",
  laboratory: "Laboratory",
  review: "Reviews",
  unknown: "Other",
};

const VERDICT_LABELS: Readonly<Record<Verdict, string>> = {
  increase: "increase",
  decrease: "decrease",
  unclear: "no clear change",
  mixed: "mixed results",
  other: "control, satisfy or contain",
};

const CONFLICTS: Readonly<Record<Conflict, string>> = {
  opposite: "opposite results",
  partial: "studies disagree",
};

const FILTERS: Filters<Pair> = {
  "All pairs": () => true,
  Conflicts: ({ conflict }) => !!conflict,
  "Two or more studies": ({ studies }) => studies > 1,
  "With human studies": (pair) => total(pair, "human") > 0,
};

export function OverviewTab({
  view,
  onChoose,
}: {
  view: View;
  onChoose: (pair: Pair) => void;
}): VNode {
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<string>();
  const [selected, setSelected] = useState<string>();
  const pairs = useMemo(() => overview(view.included), [view]);
  const columns = useMemo(() => columnsFor(pairs), [pairs]);
  const verdicts = VERDICTS.filter((verdict) =>
    pairs.some(({ counts }) => GROUPS.some((group) => counts[group][verdict] > 0)),
  );
  const shown = useMemo(() => {
    const isFound = searchFor(search);
    return pairs.filter(
      (pair) => passes(pair, FILTERS, filter) && isFound(wordsOf(pair.exposure, pair.outcome)),
    );
  }, [pairs, search, filter]);
  return (
    <>
      <div class="bar">
        <Search search={search} onSearch={setSearch} />
        <Filter label="Show" filters={FILTERS} chosen={filter} onChoose={setFilter} />
      </div>
      <Grid
        label="Overview"
        columns={columns}
        items={shown}
        lines={2}
        keyOf={pairKey}
        classOf={({ conflict }) => conflict}
        empty={pairs.length > 0 ? "Nothing matches." : "No result was found in these studies."}
        selected={selected}
        onSelect={setSelected}
        onOpen={onChoose}
        opensOnClick
      />
      <footer class="legend" hidden={verdicts.length === 0}>
        Studies that found:
        {verdicts.map((verdict) => (
          <span>
            <Sign verdict={verdict} /> {VERDICT_LABELS[verdict]}
          </span>
        ))}
      </footer>
    </>
  );
}

function columnsFor(pairs: readonly Pair[]): Column<Pair>[] {
  const most = pairs.reduce(
    (largest, pair) => Math.max(largest, ...GROUPS.map((group) => total(pair, group))),
    4,
  );
  const groups = GROUPS.filter((group) => pairs.some((pair) => total(pair, group) > 0));
  return [
    {
      key: "exposure",
      title: "Exposure",
      value: ({ exposure }) => exposure,
      cell: ({ exposure, conflict }) => (
        <>
          <span title={exposure}>{exposure}</span>
          {conflict && <span class="tag conflict">{CONFLICTS[conflict]}</span>}
        </>
      ),
    },
    { key: "outcome", title: "Outcome", value: ({ outcome }) => outcome },
    ...groups.map((group): Column<Pair> => ({
      key: `counts ${group}`,
      title: GROUP_TITLES[group],
      value: (pair) => total(pair, group) || undefined,
      cell: (pair) => <Bar counts={pair.counts[group]} most={most} />,
    })),
  ];
}

/** All bars share one scale, so that a longer one means more studies. */
function Bar({ counts, most }: { counts: Pair["counts"][Group]; most: number }): VNode | null {
  const found = VERDICTS.filter((verdict) => counts[verdict] > 0);
  if (found.length === 0) return null;
  const label = found.map((verdict) => `${counts[verdict]} ${VERDICT_LABELS[verdict]}`).join(", ");
  return (
    <div class="tally" role="img" aria-label={label} title={label}>
      <div class="numbers">
        {found.map((verdict) => (
          <span>
            <Sign verdict={verdict} />
            {counts[verdict]}
          </span>
        ))}
      </div>
      <div class="segments">
        {found.map((verdict) => (
          <span
            class={`segment ${verdict}`}
            style={{ width: `${(100 * counts[verdict]) / most}%` }}
          />
        ))}
      </div>
    </div>
  );
}

function total({ counts }: Pair, group: Group): number {
  return VERDICTS.reduce((sum, verdict) => sum + counts[group][verdict], 0);
}
