import { InputError } from "../../core/input-error";
import { cellsOf, DELIMITERS, MOST_LINES_ABOVE, rowsOf } from "../delimited";
import { splitAuthors, type Entry, type Fields } from "./record";

/** Headers as databases and reference managers write them, in letters only, best first. */
const COLUMNS = {
  title: "title articletitle documenttitle primarytitle itemtitle papertitle studytitle ti t1",
  abstract: "abstract abstractnote abstracttext abstracts notesabstract ab n2 text summary",
  date: "year publicationyear pubyear publishedyear yearpublished py yr date publicationdate pubdate dateofpublication shortdetails",
  doi: "doi di do doilink details",
  pmid: "pmid pubmedid medlinepmid pm entrezuid",
  authors: "authors author authornames authorfullnames af au",
  journal: "journal journalbook journaltitle journalname sourcetitle publicationtitle source so",
  types: "publicationtype publicationtypes documenttype dt",
  retracted: "retracted isretracted",
  url: "url link",
  extra: "extra",
};
type Column = keyof typeof COLUMNS;

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly names: readonly string[];
}

/** The rows of a table with a title or abstract column, or undefined if the text is no such table. */
export function readCsv(text: string, isNamedCsv: boolean): Entry[] | undefined {
  const header = findHeader(text.split("\n", MOST_LINES_ABOVE), isNamedCsv ? 1 : 2);
  if (!header) return undefined;
  const { names, delimiter } = header;
  const rows = [...rowsOf(text.split("\n"), header.line + 1, delimiter)];
  // Prose can look like a header ("by title, abstract, year"), but the lines below it do not fit.
  const fitting = rows.filter(({ cells }) => cells?.length === names.length).length;
  if (!isNamedCsv && fitting * 2 <= rows.filter(({ cells }) => cells?.length !== 0).length)
    return undefined;

  const entries: Entry[] = [];
  for (const { line, cells } of rows) {
    const fault = (cause: string): InputError => new InputError(`line ${line + 1}: ${cause}`);
    const width = (cells ?? []).findLastIndex((cell) => cell.trim() !== "") + 1;
    if (!cells) entries.push(fault("a quotation mark is never closed"));
    else if (width === 0 || cells.every((cell, at) => nameOf(cell) === names[at])) continue;
    else if (width > names.length || cells.length * 2 < names.length)
      entries.push(fault(`${cells.length} cells, but the header has ${names.length}`));
    else entries.push(fieldsOf(cells, names));
  }
  return entries;
}

function findHeader(lines: readonly string[], fewestKnown: number): Header | undefined {
  const known = ({ names }: Header): number =>
    (Object.keys(COLUMNS) as Column[]).filter((column) => indexOf(names, column) >= 0).length;
  return lines
    .flatMap((text, line) =>
      DELIMITERS.map((delimiter) => {
        const cells = cellsOf(text.slice(0, 10_000), delimiter, true) ?? [];
        return { line, delimiter, names: cells.map(nameOf) };
      }),
    )
    .filter(({ names }) => indexOf(names, "title") >= 0 || indexOf(names, "abstract") >= 0)
    .filter((header) => known(header) >= fewestKnown || header.names.join() === "id,text")
    .sort((a, b) => known(b) - known(a))[0];
}

function nameOf(cell: string): string {
  return cell.toLowerCase().replace(/[^a-z\d]/g, "");
}

function indexOf(names: readonly string[], column: Column): number {
  return (
    COLUMNS[column]
      .split(" ")
      .map((name) => names.indexOf(name))
      .find((index) => index >= 0) ?? -1
  );
}

function fieldsOf(cells: readonly string[], names: readonly string[]): Fields {
  const cell = (column: Column): string => cells[indexOf(names, column)]?.trim() ?? "";
  const named = (name: string): string | undefined =>
    cells[names.indexOf(name)]?.trim() || undefined;
  // Before 2020, PubMed put the authors under "Description".
  const authors = names.includes("entrezuid") ? named("description") : cell("authors");
  return {
    // Web of Science's "ID" holds keywords.
    id: names.includes("text") ? named("id") : undefined,
    title: cell("title"),
    abstract: cell("abstract"),
    date: cell("date"),
    doi: cell("doi"),
    pmid: cell("pmid"),
    notes: `${cell("url")}\n${cell("extra")}`,
    authors: splitAuthors(authors ?? ""),
    journal: cell("journal"),
    types: cell("types").split(";"),
    retracted: /^(?:true|yes|y|1|retracted)$/i.test(cell("retracted")),
  };
}
