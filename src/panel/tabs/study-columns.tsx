import { DESIGN_LABELS } from "../../core/studies/table/labels";
import { GROUP_OF } from "../../core/studies/table/overview";
import type { Filters } from "../controls/filters";
import type { Column } from "../controls/sorting";
import type { StudyView } from "../view";

/** The cells that describe a study, for any item that belongs to one. */
export function studyColumns<Item>(owner: (item: Item) => StudyView): Column<Item>[] {
  return [
    { key: "study", title: "Study", value: (item) => owner(item).name },
    { key: "year", title: "Year", value: (item) => owner(item).study.year },
    { key: "design", title: "Design", value: (item) => DESIGN_LABELS[owner(item).study.design] },
    { key: "population", title: "Population", value: (item) => owner(item).study.population?.name },
    { key: "size", title: "Size", value: (item) => owner(item).study.size },
  ];
}

export const DESIGN_FILTERS: Filters<StudyView> = {
  "All designs": () => true,
  "Human studies": ({ study }) => GROUP_OF[study.design] === "human",
  "Randomized trials": ({ study }) => study.design === "randomized-trial",
  Observational: ({ study }) => study.design === "observational",
  Laboratory: ({ study }) => GROUP_OF[study.design] === "laboratory",
  Reviews: ({ study }) => GROUP_OF[study.design] === "review",
  "Other designs": ({ study }) => GROUP_OF[study.design] === "unknown",
};
