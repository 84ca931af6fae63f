import { conceptKey } from "../../studies/concepts/key";
import type { StudyRecord } from "../../studies/study";
import { REFERENCE_HEADINGS } from "../../text/lexicon";
import { matches, whole, type Span } from "../../text/span";
import { fold } from "../../text/words";
import { hash } from "../hash";
import { escaped, unescaped } from "../phrases";

/** An entry of a numbered reference list. */
export interface Reference extends Span {
  readonly label: string;
  readonly isBracketed: boolean;
}

const MOST_AUTHORS = 3;
const EXCERPT = 80;
/** A shorter title may stand inside another. */
const SHORTEST_TITLE = 20;
const HEADING = /^[#* \t]*[A-Za-z ]{6,16}[:* \t]*(?=\r?$)/gm;
const ENTRY =
  /^[ \t]*(?:- )?(?:\[\d{1,4}\]:?|\d{1,4}[.)])[ \t]+\S.*(?:\r?\n(?![ \t]*(?:- )?(?:\[\d+\]|\d+[.)])\s|#)[ \t]*\S.*)*/gm;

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

/** The numbered entries under a "References" heading or, without one, the lines that open with "[1]". */
export function findReferences(text: string): Reference[] {
  const heading = headingIn(text);
  const start = heading?.end ?? 0;
  const next = heading ? text.slice(start).search(/^#/m) : -1;
  const section = { start, end: next < 0 ? text.length : start + next };
  return matches({ ...section, text: text.slice(section.start, section.end) }, ENTRY)
    .map((entry) => ({
      ...entry,
      label: /\d+/.exec(entry.text)?.[0] ?? "",
      isBracketed: /^\W*\[/.test(entry.text),
    }))
    .filter(({ isBracketed }) => heading ?? isBracketed);
}

/** Where the reference list begins, or else the end of the text. */
export function referencesStart(text: string): number {
  return (headingIn(text) ?? findReferences(text)[0])?.start ?? text.length;
}

/** Finds the study that an entry names, whoever wrote it. */
export function studyFinder<S extends StudyRecord>(
  studies: readonly S[],
): (entry: string) => S | undefined {
  let titles: { study: S; key: string }[] | undefined;
  return (entry) => {
    const plain = unescaped(entry).replace(/\s+/g, " ").trim();
    const lower = `${plain.toLowerCase().replace(/[.)>]+$/, "")} `;
    const pmid = /(?:PMID:? ?|pubmed\S*\/)(\d+)/i.exec(plain)?.[1];
    const identified = studies.find(
      (study) =>
        (pmid !== undefined && study.pmid === pmid) ||
        (study.doi &&
          [" ", ". "].some((end) =>
            lower.includes(unescaped(escaped(study.doi ?? "")).toLowerCase() + end),
          )) ||
        (plain.includes(` ID: ${unescaped(escaped(study.id))}`) &&
          plain.endsWith(unescaped(referenceTo(study)))),
    );
    if (identified) return identified;
    titles ??= studies
      .map((study) => ({ study, key: conceptKey(study.title) }))
      .filter(({ key }) => key.length >= SHORTEST_TITLE)
      .sort((a, b) => b.key.length - a.key.length);
    const key = conceptKey(plain);
    const titled = titles.filter((title) => key.includes(title.key) && !(pmid && title.study.pmid));
    return (titled.find(({ study }) => plain.endsWith(unescaped(referenceTo(study)))) ?? titled[0])
      ?.study;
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

function headingIn(text: string): Span | undefined {
  return matches(whole(text), HEADING).findLast((line) =>
    REFERENCE_HEADINGS.test(line.text.replace(/^[#*\s]+/, "")),
  );
}

function withInitials(author: string): string {
  const [family = "", given = ""] = author.split(/, */);
  return `${family} ${given.match(/\p{Lu}/gu)?.join("") ?? ""}`.trim();
}
