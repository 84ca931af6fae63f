import { mergeDuplicates, notePlace, sameStudyKeys, withUniqueIds } from "../duplicates";
import type { Study } from "../study";
import { reread } from "./reread";
import type { Table } from "./table";

/** Adds new studies. One that the table has, from whichever database, keeps its id and corrections. */
export function addStudies(table: Table, studies: readonly Study[]): Table {
  if (studies.length === 0) return table;
  const entries = [...table.studies];
  const places = new Map<string, number[]>();
  entries.forEach(({ read }, place) => notePlace(places, keysOf(read), place));
  for (const study of studies) {
    const place =
      keysOf(study)
        .flatMap((key) => places.get(key) ?? [])
        .find((at) => entries[at] && isSame(entries[at].read, study)) ?? entries.length;
    const old = entries[place];
    const entry = old ? reread(old, study) : { read: study };
    entries[place] = entry;
    notePlace(places, keysOf(entry.read), place);
  }
  const unique = withUniqueIds(entries.map(({ read }) => read)).map((read, place) => {
    const entry = entries[place];
    return entry?.read === read ? entry : { ...entry, read };
  });
  return { ...table, studies: unique };
}

/** The last key finds pasted text again, which may have no title, DOI or PMID. */
function keysOf(study: Study): string[] {
  return [...sameStudyKeys(study), `text:${study.text.slice(0, 200)}:${study.title}`];
}

function isSame(a: Study, b: Study): boolean {
  const isCopy = a.text === b.text && a.title === b.title && a.doi === b.doi && a.pmid === b.pmid;
  return isCopy || mergeDuplicates([a, b]).length === 1;
}
