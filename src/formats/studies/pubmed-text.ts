import { RETRACTION_LINK, splitAuthors, type Fields } from "./record";

const NUMBER = /^\d+[.:] /;
const CITATION = /^([^\n]{2,200}?)\. ((?:1[89]|20)\d\d)(?:[ ;:(][^]*|\.[^]*)$/;
const PMID = /^(?:PubMed )?PMID: (\d+)/m;
const RETRACTED_BANNER = /^RETRACTED ARTICLE\s*/;
const RETRACTION = new RegExp(`^(?:\\d+\\. )?RETRACTED ARTICLE|^${RETRACTION_LINK}\\s*$`, "m");
const LINK =
  /^(?:Author information:|Collaborators:|\[Article in |(?:Comment|Erratum|Retraction|Update|Republished|Reprint|Expression of concern|Corrected and republished|Retracted and republished|Summary for patients|Original report|Dataset described|Dataset use reported) (?:in|on|of|for|from)\s*\n)/i;
const AFTER_ABSTRACT =
  /^(?:Publisher: |Plain Language Summary: |Copyright\b|©|DOI: |PMCID: |PMID: |Conflict of interest)/i;

/** PubMed's "Abstract (text)": a citation, title, authors, abstract and PMID, a paragraph each. */
export function isPubmedText(text: string): boolean {
  const opening = text.slice(0, 3000);
  return (
    PMID.test(text) &&
    !/^Abstract\s*$/m.test(opening) &&
    paragraphsOf(opening)
      .slice(0, 3)
      .some((paragraph) => NUMBER.test(paragraph) || isCitation(paragraph))
  );
}

export function* readPubmedText(text: string): Generator<Fields> {
  let record: string[] = [];
  let hasEnded = false;
  for (const paragraph of paragraphsOf(text)) {
    const isNumbered = NUMBER.test(paragraph);
    const opens = isNumbered && isCitation(paragraph);
    if (opens || (hasEnded && (isNumbered || isCitation(paragraph)))) {
      // One or two lines above the first record are a heading.
      if (hasEnded || record.length > 2) yield fieldsOf(record);
      record = [];
      hasEnded = false;
    }
    hasEnded ||= PMID.test(paragraph);
    record.push(paragraph);
  }
  yield fieldsOf(record);
}

function paragraphsOf(text: string): string[] {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);
}

function isCitation(paragraph: string): boolean {
  return paragraph.length < 400 && CITATION.test(paragraph.replace(/\s*\n/g, " "));
}

function fieldsOf(record: readonly string[]): Fields {
  const [first = "", ...others] = record;
  const paragraphs = [first.replace(NUMBER, ""), ...others]
    .map((paragraph) => paragraph.replace(RETRACTED_BANNER, ""))
    .filter((paragraph) => paragraph && !LINK.test(paragraph));
  // A book chapter opens with its title, and cites the book under its authors.
  const citation = isCitation(paragraphs[0] ?? "") ? paragraphs.shift() : undefined;
  const [title, credit = "", ...rest] = paragraphs;
  const end = rest.findIndex((paragraph) => AFTER_ABSTRACT.test(paragraph));
  const [, journal, date] = CITATION.exec(citation?.replace(/\s*\n/g, " ") ?? "") ?? [];
  const [authors = "", book] = credit.split(/(?<=\.) *\n(?=In: |.*\[Internet\])/);
  const whole = record.join("\n\n");
  return {
    title,
    abstract: rest.slice(0, end < 0 ? undefined : end).join("\n\n"),
    date: date ?? book,
    doi: /^DOI: (\S+)/m.exec(whole)?.[1] ?? /doi:\s+(\S+)/.exec(citation ?? "")?.[1],
    pmid: PMID.exec(whole)?.[1],
    authors: AFTER_ABSTRACT.test(authors) ? [] : pubmedAuthors(authors),
    journal,
    retracted: RETRACTION.test(whole),
  };
}

export function pubmedAuthors(list: string): string[] {
  if (list.startsWith("[No authors")) return [];
  return list
    .replace(/\((?:\d+|#)\)/g, "")
    .replace(/\s+/g, " ")
    .split(";")
    .flatMap((part) => splitAuthors(part.trim()));
}
