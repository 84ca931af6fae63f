import { InputError } from "../../core/input-error";
import { fingerprint } from "../../core/studies/duplicates";
import { isRetraction } from "../../core/studies/retraction";
import type { StudyRecord } from "../../core/studies/study";
import { MOST_CHARACTERS } from "../limits";
import { abstractText, plainLine } from "./markup";

/** What a format says about a study, as it says it: values may hold markup and other words. */
export interface Fields {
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

const DOI = /\b10\.\d{4,9}\/[^\s"]+/;
const NOTED_DOI = /(?:doi\.org\/|^doi: ?)(10\.\S+)/im;
const NOTED_PMID =
  /(?:^PMID:? ?|^PUBMED |pubmed\.ncbi\.nlm\.nih\.gov\/|nih\.gov\/pubmed\/)(\d{1,9})\b/im;
const NAME_THEN_INITIALS =
  /^(?=[^,]*\p{Ll})([^,]{1,60}) ((?:\p{Lu}\.?-?){1,4}(?: Jr| Sr| \d\w\w)?)$/u;

export function toRecord(fields: Fields): StudyRecord {
  const length = (fields.title ?? "").length + (fields.text ?? fields.abstract ?? "").length;
  if (length > MOST_CHARACTERS)
    throw new InputError(`too long for one study (the limit is ${MOST_CHARACTERS} characters)`);

  const title = plainLine(fields.title);
  const text = fields.text ?? abstractText(fields.abstract ?? "");
  const doi = findDoi(fields.doi) ?? findDoi(NOTED_DOI.exec(fields.notes ?? "")?.[1]);
  const pmid =
    /^\s*(?:PMID:? ?|PUBMED )?([1-9]\d{0,8})(?:\.0+)?\s*$/i.exec(fields.pmid ?? "")?.[1] ??
    NOTED_PMID.exec(fields.notes ?? "")?.[1];
  const authors = lines(fields.authors).map((name) => name.replace(NAME_THEN_INITIALS, "$1, $2"));
  const journal = plainLine(fields.journal);
  const id = fields.id ?? pmid ?? doi ?? fields.fallbackId;
  if (id === undefined && !title && !text && !journal && authors.length === 0)
    throw new InputError("no title, abstract or other detail of a study");

  const year = Number(/(?<!\d)(?:1[6-9]|20)\d\d/.exec(fields.date ?? "")?.[0]);
  const publicationTypes = [...new Set(lines(fields.types))];
  const retracted = fields.retracted === true || isRetraction(title, publicationTypes);
  return {
    id: id ?? `study-${fingerprint({ title, text })}`,
    title,
    text,
    ...(year > 0 && { year }),
    ...(doi && { doi }),
    ...(pmid && { pmid }),
    ...(authors.length > 0 && { authors }),
    ...(journal && { journal }),
    ...(publicationTypes.length > 0 && { publicationTypes }),
    ...(retracted && { retracted }),
  };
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

function findDoi(text = ""): string | undefined {
  const doi = DOI.exec(text.replace(/%2F/gi, "/").replace(/\\_/g, "_"))?.[0].replace(/[.,;]+$/, "");
  return doi?.includes("(") ? doi : doi?.replace(/[)\]]+$/, "");
}

function lines(values: readonly string[] = []): string[] {
  return values.map(plainLine).filter(Boolean);
}
