import { conceptKey } from "../../studies/concepts/key";
import type { StudyRecord } from "../../studies/study";
import { fold } from "../../text/words";
import { hash } from "../hash";
import { escaped, unescaped } from "../phrases";

const MOST_AUTHORS = 3;
const EXCERPT = 80;
/** A shorter title may stand inside another. */
const SHORTEST_TITLE = 20;
const DOI = /10\.\d+\/[^\s\]]+/g;

/** A study's entry, in Vancouver style. One that nothing else tells from its like shows its id. */
export function referenceTo({
  authors = [],
  title,
  text,
  journal,
  year,
  doi,
  pmid,
  id,
}: StudyRecord): string {
  const names = authors.slice(0, MOST_AUTHORS).map(withInitials);
  const opening =
    text.length > EXCERPT ? `${text.slice(0, EXCERPT).replace(/\s+\S*$/, "")}…` : text;
  const isWellNamed = authors.length > 0 && conceptKey(title).length >= SHORTEST_TITLE;
  const parts = [
    [...names, ...(authors.length > MOST_AUTHORS ? ["et al"] : [])].join(", "),
    title || `“${opening.trim()}”`,
    journal,
    year?.toString(),
    doi && `doi:${doi}`,
    pmid && `PMID: ${pmid}`,
    !doi && !pmid && !isWellNamed && `ID: ${id}`,
  ];
  const entry = parts
    .flatMap((part) => (part ? escaped(part).replace(/(?<![.?!”])$/, ".") : []))
    .join(" ");
  return entry.replace(/^[#+-]|(?<=^\d+)[.)](?= )/, "\\$&");
}

/** Finds the study that an entry names, whoever wrote it. */
export function studyFinder<S extends StudyRecord>(
  studies: readonly S[],
): (entry: string) => S | undefined {
  const by = (keyOf: (study: S) => string | undefined): Map<string | undefined, S> =>
    new Map(studies.toReversed().map((study) => [keyOf(study), study]));
  const unspaced = (entry: string): string => unescaped(entry).replace(/\s/g, "");
  const byEntry = by((study) => unspaced(referenceTo(study)));
  const byPmid = by(({ pmid }) => pmid);
  const byDoi = by(({ doi }) => doi && doisIn(escaped(doi))[0]);
  const titles = studies
    .map((study) => ({ study, key: conceptKey(study.title) }))
    .filter(({ key }) => key.length >= SHORTEST_TITLE)
    .sort((a, b) => b.key.length - a.key.length);
  return (entry) => {
    const pmid = /(?:PMID:?\s*|pubmed\S{0,40}\/)(\d+)/i.exec(entry)?.[1];
    const identified =
      byEntry.get(unspaced(entry)) ??
      (pmid ? byPmid.get(pmid) : undefined) ??
      doisIn(entry).flatMap((doi) => byDoi.get(doi) ?? [])[0];
    if (identified) return identified;
    const key = conceptKey(entry);
    return titles.find((title) => key.includes(title.key) && !(pmid && title.study.pmid))?.study;
  };
}

/** Pandoc keys such as "okafor2019garlic". A study keeps its key as others are added after it. */
export function citationKeys<S extends StudyRecord>(studies: readonly S[]): Map<string, S> {
  const letters = (text = ""): string => fold(text).replace(/[^a-z\d]/g, "");
  const keys = new Map<string, S>();
  for (const study of studies) {
    const word = letters(/\p{L}{4,}/u.exec(study.title)?.[0]);
    const author = letters(study.authors?.[0]?.split(",")[0]);
    const key = author
      ? `${author}${study.year ?? ""}${word}`
      : `study${letters(study.id.replace(/^study/, ""))}`;
    keys.set(keys.has(key) ? `${key}-${hash(study.id).toString(36)}` : key, study);
  }
  return keys;
}

function doisIn(markdown: string): string[] {
  const dois = unescaped(markdown).toLowerCase().match(DOI) ?? [];
  return dois.map((doi) => doi.replace(/[.,;)>]{1,4}$/, ""));
}

function withInitials(author: string): string {
  const [family = "", given = ""] = author.split(/, */);
  return `${family} ${given.match(/\p{Lu}/gu)?.join("") ?? ""}`.trim();
}
