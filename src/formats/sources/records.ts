import { InputError } from "../../core/input-error";
import type { StudyRecord } from "../../core/studies/study";
import { opensAsExport, parseStudies } from "../studies/parse-studies";
import { isTableFile, parseTable } from "../table/json";

const EXPORT = /\.(?:nbib|medline|ris|ciw|bib|bibtex|jsonl|ndjson)$/i;
/** These may hold anything, and reading other data as studies would lose it. */
const JSON_NAME = /\.json$/i;
const CSV_NAME = /\.[ct]sv$/i;

/**
 * The studies of an export or a study table, as text. Undefined if the file is neither. No record is
 * left out: if one cannot be read, an export is refused, and other files are read as other data is.
 */
export async function recordsText(
  text: string,
  path: string,
  isXml: boolean,
): Promise<string | undefined> {
  if (isTableFile(path)) return printRecords(parseTable(text).studies.map(({ read }) => read));
  const isExport = EXPORT.test(path) || opensAsExport(text);
  if (!isExport && !isXml && !JSON_NAME.test(path) && !CSV_NAME.test(path)) return undefined;
  const { records, problems } = await parseStudies(new TextEncoder().encode(text), path);
  const [problem] = problems;
  if (problem && isExport) throw new InputError(problem.message);
  if (problem) return undefined;
  const isStudy = ({ text, doi, pmid }: StudyRecord): boolean =>
    isExport || isXml || (!!text && (JSON_NAME.test(path) || !!(doi ?? pmid)));
  return records.some(isStudy) ? printRecords(records) : undefined;
}

/** A study's title and byline, then its abstract. */
export function printRecords(records: readonly StudyRecord[]): string {
  return records
    .flatMap(({ title, authors = [], journal, year, retracted, text }) => {
      const names = authors.map((name) => name.split(", ").reverse().join(" ")).join(", ");
      const byline = [
        names && `By ${names}`,
        [journal, year].filter(Boolean).join(", "),
        retracted && "retracted",
      ];
      return [title, byline.filter(Boolean).join("; "), text];
    })
    .filter(Boolean)
    .join("\n\n");
}
