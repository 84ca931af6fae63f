import { decodeHTMLStrict } from "entities/decode";
import { InputError } from "../../core/input-error";
import { fingerprint } from "../../core/studies/duplicates";
import { isRetraction } from "../../core/studies/retraction";
import type { StudyRecord } from "../../core/studies/study";
import { limitField } from "./limits";
import { abstractText, plainLine } from "./markup";
import { yearOf } from "./year";

/** What a format says about a study, as it says it: values may hold markup and other words. */
export interface Fields {
  /** Where the record stands in its file, if that is easier to find than its position: "line 4". */
  readonly place?: string;
  readonly id?: string;
  /** The id if there is no PMID or DOI. */
  readonly fallbackId?: string;
  readonly title?: string;
  readonly abstract?: string;
  /** In place of `abstract`: kept exactly. */
  readonly text?: string;
  readonly date?: string;
  readonly doi?: string;
  readonly pmid?: string;
  /** Links and notes, where reference managers keep "PMID: 123" or a doi.org address. */
  readonly notes?: string;
  readonly authors?: readonly string[];
  readonly journal?: string;
  readonly types?: readonly string[];
  readonly retracted?: boolean;
}

/** A record of a file, or why one could not be read. */
export type Entry = Fields | InputError;

/** How PubMed introduces a link between a retracted article and its notice or replacement. */
export const RETRACTION_LINK = "Retract(?:ion (?:in|of)|ed and republished in)";

const DOI = /\b10\.\d{4,9}\/[^\s"]{1,300}/;
/** A spreadsheet may format a number with separators or decimals. */
const PMID = /^(?:PMID:? ?|PUBMED )?([1-9]\d{0,8}|[1-9]\d{0,2}(?:[,. '’]\d{3}){1,2})(?:[.,]00?)?$/i;
const NOTED_DOI = /(?:doi\.org\/|^doi: ?)(10\.\S+)/im;
const NOTED_PMID =
  /(?:^PMID:? ?|^PUBMED |pubmed\.ncbi\.nlm\.nih\.gov\/|nih\.gov\/pubmed\/)(\d{1,9})\b/im;
const NAME_THEN_INITIALS =
  /^(?=[^,]*\p{Ll})([^,]{1,60}) ((?:\p{Lu}\.?-?){1,4}(?: Jr| Sr| \d\w\w)?)$/u;

export function toRecord(fields: Fields): StudyRecord {
  limitField(fields.text ?? "");
  const title = plainLine(fields.title);
  const text = fields.text ?? abstractText(fields.abstract ?? "");
  const doi = findDoi(fields.doi) ?? findDoi(NOTED_DOI.exec(fields.notes ?? "")?.[1]);
  const pmid =
    PMID.exec(plainLine(fields.pmid).normalize("NFKC"))?.[1]?.replace(/\D/g, "") ??
    NOTED_PMID.exec(fields.notes ?? "")?.[1];
  const authors = lines(fields.authors).map((name) => name.replace(NAME_THEN_INITIALS, "$1, $2"));
  const journal = plainLine(fields.journal);
  const id = fields.id ?? pmid ?? doi ?? fields.fallbackId;
  if (id === undefined && !title && !text && !journal && authors.length === 0)
    throw new InputError("no title, abstract or other detail of a study");

  const year = yearOf(fields.date);
  const publicationTypes = [...new Set(lines(fields.types))];
  const retracted = fields.retracted === true || isRetraction(title, publicationTypes);
  return {
    id: id ?? `study-${fingerprint({ title, text })}`,
    title,
    text,
    ...(year && { year }),
    ...(doi && { doi }),
    ...(pmid && { pmid }),
    ...(authors.length > 0 && { authors }),
    ...(journal && { journal }),
    ...(publicationTypes.length > 0 && { publicationTypes }),
    ...(retracted && { retracted }),
  };
}

/** A fault in a record is named with its place, and costs no other record. */
export function entryAt(place: string, read: () => Fields): Entry {
  try {
    return { ...read(), place };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return new InputError(`${place}: ${error.message}`);
  }
}

/** Splits "Lee, A.; Roy, B.", "Lee, A. and Roy, B." or "Lee A, Roy B." */
export function splitAuthors(marked: string): string[] {
  const list = plainLine(marked);
  if (list.includes(";")) return list.split(";");
  if (/\sand\s/.test(list) && !/\p{Ll} \p{Lu}+,/u.test(list)) return list.split(/,?\sand\s/);
  const isOneName = /^[^,]*\p{Ll}, [^,]+$/u.test(list) && !/^\S+ \S+, \S+ \p{Lu}\p{Ll}/u.test(list);
  if (isOneName) return [list];
  return list
    .replace(/(?<=\s\p{Lu}{1,4}|\p{Ll})\.$/u, "")
    .split(/,\s(?!(?:\p{Lu}\.[ -]?)+(?:,|$))/u);
}

/** A DOI may hold "<", "(" or "_", which XML, web addresses and LaTeX each escape. */
function findDoi(escaped = ""): string | undefined {
  const text = decodeHTMLStrict(escaped)
    .replace(/%[23][\dA-F]/gi, decodeURIComponent)
    .replaceAll("\\_", "_");
  const doi = DOI.exec(text)?.[0].replace(/[.,;]+$/, "");
  return doi?.includes("(") ? doi : doi?.replace(/[)\]]+$/, "");
}

function lines(values: readonly string[] = []): string[] {
  return values.map(plainLine).filter(Boolean);
}
