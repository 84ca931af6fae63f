import { parse, type Info } from "csv-parse/sync";
import { InputError } from "../../core/input-error";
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

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down the header may be, under a title or the search's own description. */
const MOST_LINES_ABOVE = 30;
const LENIENT = { relax_quotes: true, relax_column_count: true, skip_records_with_error: true };

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly names: readonly string[];
}

/** The rows of a table with a title or abstract column, or undefined if the text is no such table. */
export function readCsv(text: string, isNamedCsv: boolean): Entry[] | undefined {
  const top = text.split("\n", MOST_LINES_ABOVE);
  const header = findHeader(top, isNamedCsv ? 1 : 2);
  if (!header) return undefined;

  const above = top.slice(0, header.line).reduce((sum, line) => sum + line.length + 1, 0);
  const entries: Entry[] = [];
  let lastLine = header.line;
  const fault = (cause: string): InputError => new InputError(`line ${lastLine + 1}: ${cause}`);
  parse(text.slice(above), {
    ...LENIENT,
    delimiter: header.delimiter,
    ltrim: true,
    on_skip: () => void entries.push(fault("a quotation mark is never closed")),
    on_record: (cells: string[], { lines }: Info) => {
      const isHeader = cells.every((cell, index) => nameOf(cell) === header.names[index]);
      const width = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
      if (width > header.names.length || (width > 0 && cells.length * 2 < header.names.length))
        entries.push(fault(`${cells.length} cells, but the header has ${header.names.length}`));
      else if (width > 0 && !isHeader) entries.push(fieldsOf(cells, header.names));
      lastLine = header.line + lines;
      return null;
    },
  });
  return entries;
}

function findHeader(lines: readonly string[], fewestKnown: number): Header | undefined {
  const known = ({ names }: Header): number =>
    (Object.keys(COLUMNS) as Column[]).filter((column) => indexOf(names, column) >= 0).length;
  return lines
    .flatMap((text, line) =>
      DELIMITERS.map((delimiter) => {
        const [cells = []] = parse(text.slice(0, 10_000), { ...LENIENT, delimiter, ltrim: true });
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
  return COLUMNS[column].split(" ").map((name) => names.indexOf(name)).find((index) => index >= 0) ?? -1;
}

function fieldsOf(cells: readonly string[], names: readonly string[]): Fields {
  const cell = (column: Column): string => cells[indexOf(names, column)]?.trim() ?? "";
  const named = (name: string): string | undefined => cells[names.indexOf(name)]?.trim() || undefined;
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
