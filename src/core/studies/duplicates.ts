import { fold } from "../text/words";
import { withoutRetractionMark } from "./retraction";
import type { StudyRecord } from "./study";

/** Shorter titles, such as "Editorial" or "Authors' reply", do not identify a study. */
const FEWEST_TITLE_WORDS = 3;
/** Keeps merging linear when very many different studies share one title. */
const MOST_NAMESAKES = 20;

/** One record for each study, in the order of first appearance. Each keeps its first id. */
export function mergeDuplicates(records: readonly StudyRecord[]): StudyRecord[] {
  const kept = new Map<number, StudyRecord>();
  const placesByKey = new Map<string, number[]>();
  records.forEach((record, index) => {
    let merged = record;
    let place = index;
    const keys = new Set(sameStudyKeys(record));
    for (const key of keys) {
      for (const other of placesByKey.get(key) ?? []) {
        const twin = kept.get(other);
        if (!twin || differ(twin, merged, key)) continue;
        kept.delete(other);
        for (const twinKey of sameStudyKeys(twin)) keys.add(twinKey);
        merged = other < place ? combine(twin, merged) : combine(merged, twin);
        place = Math.min(place, other);
      }
    }
    kept.set(place, merged);
    notePlace(placesByKey, keys, place);
  });
  return withUniqueIds([...kept].sort(([a], [b]) => a - b).map(([, record]) => record));
}

/** Files a study's place under each of its keys. */
export function notePlace(
  placesByKey: Map<string, number[]>,
  keys: Iterable<string>,
  place: number,
): void {
  for (const key of keys) {
    const others = (placesByKey.get(key) ?? []).filter((other) => other !== place);
    placesByKey.set(key, [...others, place].slice(-MOST_NAMESAKES));
  }
}

/** What identifies a study, surest first. Never empty. */
export function sameStudyKeys(record: StudyRecord): string[] {
  const words = wordsOf(withoutRetractionMark(record.title));
  const keys = [
    ...(record.doi ? [`doi:${record.doi.toLowerCase()}`] : []),
    ...(record.pmid ? [`pmid:${record.pmid}`] : []),
    ...(words.length >= FEWEST_TITLE_WORDS ? [`title:${words.join("")}`] : []),
  ];
  return keys.length > 0
    ? keys
    : [`content:${record.id.replace(/#\d+$/, "")}:${fingerprint(record)}`];
}

/** The records, with "#2", "#3" and so on after an id that an earlier record has. */
export function withUniqueIds<Item extends StudyRecord>(records: readonly Item[]): Item[] {
  const taken = new Set(records.map((record) => record.id));
  const counts = new Map<string, number>();
  return records.map((record) => {
    let count = (counts.get(record.id) ?? 0) + 1;
    while (count > 1 && taken.has(`${record.id}#${count}`)) count++;
    counts.set(record.id, count);
    return count === 1 ? record : { ...record, id: `${record.id}#${count}` };
  });
}

/** A short FNV-1a hash of a record's words. */
export function fingerprint({ title, text }: Pick<StudyRecord, "title" | "text">): string {
  const content = `${title}\n${text}`;
  let hash = 0x811c9dc5;
  for (let index = 0; index < content.length; index++)
    hash = Math.imul(hash ^ content.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Whether two records that share `key` are different studies all the same. */
function differ(a: StudyRecord, b: StudyRecord, key: string): boolean {
  if (a.doi && b.doi && a.doi.toLowerCase() !== b.doi.toLowerCase()) return true;
  if (a.pmid && b.pmid && a.pmid !== b.pmid) return true;
  // A meeting's abstracts can share their supplement's DOI, and a DOI cut short names a whole journal.
  const clash = (x = "", y = ""): boolean =>
    !!x && !!y && wordsOf(x).join("") !== wordsOf(y).join("");
  const [firstA, firstB] = [a, b].map(({ authors }) => authors?.[0]?.split(",")[0]);
  if (key.startsWith("doi:")) return clash(a.title, b.title) && clash(firstA, firstB);
  // An article is often online a year before it is in print.
  return key.startsWith("title:") && !!a.year && !!b.year && Math.abs(a.year - b.year) > 1;
}

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function combine(first: StudyRecord, second: StudyRecord): StudyRecord {
  const authors = longer(first.authors ?? [], second.authors ?? []);
  const types = new Set([...(first.publicationTypes ?? []), ...(second.publicationTypes ?? [])]);
  return {
    ...second,
    ...(Object.fromEntries(Object.entries(first).filter(([, value]) => value)) as object),
    id: first.id,
    title: longer(first.title, second.title),
    text: longer(first.text, second.text),
    ...(authors.length > 0 && { authors }),
    ...(types.size > 0 && { publicationTypes: [...types] }),
  };
}

function longer<Value extends { readonly length: number }>(a: Value, b: Value): Value {
  return b.length > a.length ? b : a;
}
