import { InputError } from "../../core/input-error";
import { cutAt, limitField } from "./limits";
import { pubmedAuthors } from "./pubmed-text";
import { entryAt, RETRACTION_LINK, type Entry, type Fields } from "./record";

const OPENING = /(?:^|\n\s*\n)\s*\d+: /g;
const RETRACTION = new RegExp(` ${RETRACTION_LINK}: `);
const AUTHORS = /^(?=[^.]*\. )([^.]* \p{Lu}{1,4}(?: Jr| Sr| \d\w\w)?(?:[,;] [^.]*)?)\. /u;
const TITLE_JOURNAL_YEAR = /^(.+?[.?!]) ([^.?!]+)\. ((?:1[89]|20)\d\d)[ ;:.(]/;

/** PubMed's "Summary (text)": numbered citations, with no abstracts. */
export function isPubmedSummary(text: string): boolean {
  const first =
    text
      .slice(0, 5000)
      .split(OPENING)[1]
      ?.split(/\n\s*\n/)[0] ?? "";
  return /PMID:\s+\d/.test(first);
}

export function readPubmedSummary(text: string): Entry[] {
  return cutAt(text, OPENING).map((piece, index) =>
    entryAt(`record ${index + 1}`, () => fieldsOf(piece.replace(OPENING, ""))),
  );
}

function fieldsOf(wrapped: string): Fields {
  limitField(wrapped);
  const citation = wrapped.replace(/(?<=\S-) *\n/g, "").replace(/\s+/g, " ");
  const pmid = /PMID: (\d+)/.exec(citation)?.[1];
  if (!pmid) throw new InputError("not a PubMed citation");
  const [credit = "", authors = ""] = AUTHORS.exec(citation) ?? [];
  const rest = citation.slice(credit.length);
  const [, title, journal, date] = TITLE_JOURNAL_YEAR.exec(rest) ?? [];
  return {
    title: title ?? rest.split(/(?<=[.?!]) /)[0],
    date: date ?? /[.;] (\d{4})\b/.exec(rest)?.[1],
    doi: /doi: (\S+)/.exec(rest.split(/ (?:Erratum|Retraction|Retracted|Update) /)[0] ?? "")?.[1],
    pmid,
    authors: pubmedAuthors(authors),
    journal,
    retracted: RETRACTION.test(rest),
  };
}
