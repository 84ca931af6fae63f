import type { Relation, Study } from "../core/studies/study";
import { type Concept, listConcepts } from "../core/studies/table/concept-list";
import { correctedStudy } from "../core/studies/table/corrected-studies";
import { DESIGN_LABELS, noEvidence, relationLabel, shortName } from "../core/studies/table/labels";
import { renamed } from "../core/studies/table/renamings";
import { rowsOf } from "../core/studies/table/rows";
import type { Entry, Renaming, RowCorrection, Table } from "../core/studies/table/table";
import { fold } from "../core/text/words";

/** A table as the panel shows it. Excluded things are here too, so that they can be put back. */
export interface View {
  readonly table: Table;
  readonly studies: readonly StudyView[];
  readonly rows: readonly RowView[];
  /** The corrected studies that count. */
  readonly included: readonly Study[];
  readonly concepts: readonly Concept[];
}

export interface StudyView {
  readonly entry: Entry;
  readonly study: Study;
  readonly name: string;
  readonly excluded: boolean;
  readonly rows: readonly RowView[];
  readonly words: string;
}

export interface RowView {
  readonly key: string;
  readonly owner: StudyView;
  readonly index: number;
  readonly finding: Relation;
  readonly correction?: RowCorrection;
  /** By itself, or with its study. */
  readonly excluded: boolean;
  readonly words: string;
}

/** Rows below this are marked for the writer to check. */
const LOW_CONFIDENCE = 0.6;

export function viewOf(table: Table): View {
  const studies = table.studies.map((entry) => cachedView(entry, table.renamings));
  const included = studies.filter(({ excluded }) => !excluded).map(({ study }) => study);
  const rows = studies.flatMap((study) => study.rows);
  return { table, studies, rows, included, concepts: listConcepts(included) };
}

export function isDoubtful({ finding }: RowView): boolean {
  return finding.confidence < LOW_CONFIDENCE;
}

/** Whether folded text holds every word of a search. */
export function searchFor(search: string): (words: string) => boolean {
  const terms = fold(search).split(/\s+/);
  return (words) => terms.every((term) => words.includes(term));
}

export function wordsOf(...cells: (string | number | undefined)[]): string {
  return fold(cells.join(" "));
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

const cache = new WeakMap<Entry, { renamings: readonly Renaming[]; view: StudyView }>();

function cachedView(entry: Entry, renamings: readonly Renaming[]): StudyView {
  const cached = cache.get(entry);
  if (cached?.renamings === renamings) return cached.view;
  const view = studyView(entry, renamings);
  cache.set(entry, { renamings, view });
  return view;
}

function studyView(entry: Entry, renamings: readonly Renaming[]): StudyView {
  const study = correctedStudy(entry, renamings);
  const { id, title, year, design, population, doi, pmid } = study;
  const name = shortName(study);
  const words = wordsOf(name, title, year, DESIGN_LABELS[design], population?.name, doi, pmid);
  const rows: RowView[] = [];
  const owner = { entry, study, name, excluded: !!entry.corrections?.excluded, rows, words };
  for (const [index, row] of (noEvidence(study) ? [] : rowsOf(entry)).entries()) {
    const finding = renamed(row.finding, renamings);
    const { exposure, outcome, effect, quote } = finding;
    rows.push({
      key: `${index} ${id}`,
      owner,
      index,
      finding,
      correction: row.correction,
      excluded: owner.excluded || !!row.correction?.excluded,
      words: `${words} ${wordsOf(exposure.name, relationLabel(finding), outcome.name, effect, quote.text)}`,
    });
  }
  return owner;
}
