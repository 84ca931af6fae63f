import { InputError } from "../../core/input-error";
import { cellsOf, DELIMITERS, MOST_LINES_ABOVE, rowsOf } from "../delimited";
import { limitRecord, limitRecords } from "./limits";
import { entryAt, splitAuthors, type Entry, type Fields } from "./record";

/** Headers as databases and reference managers write them, in letters only, best first. */
const COLUMNS = {
  title: "title articletitle documenttitle primarytitle itemtitle papertitle studytitle ti t1",
  abstract: "abstract abstractnote abstracttext abstracts notesabstract ab n2 text summary",
  date: "year publicationyear pubyear publishedyear yearpublished py yr date publicationdate pubdate dateofpublication shortdetails",
  doi: "doi di do doilink details",
  pmid: "pmid pubmedid medlinepmid pm entrezuid",
  authors: "authors author authornames authorfullnames af au",
  journal: "journal journalbook journaltitle journalname sourcetitle publicationtitle source so",
  // Web of Science has both, and its "Publication Type" is one letter.
  types: "documenttype dt publicationtype publicationtypes",
  retracted: "retracted isretracted",
  url: "url link",
  extra: "extra",
};
type Column = keyof typeof COLUMNS;

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly names: readonly string[];
  /** The position of each column that the table has. */
  readonly columns: ReadonlyMap<Column, number>;
}

/** The rows of a table with a title or abstract column, or undefined if the text is no such table. */
export function readCsv(text: string, isNamedCsv: boolean): Entry[] | undefined {
  const header = findHeader(text.split("\n", MOST_LINES_ABOVE), isNamedCsv ? 1 : 2);
  if (!header) return undefined;
  const { names, delimiter } = header;
  const lines = text.split("\n");
  lines.forEach(limitRecord);
  const entries: Entry[] = [];
  let fitting = 0;
  for (const { line, cells } of rowsOf(lines, header.line + 1, delimiter)) {
    const isPadding = cells?.every((cell) => !cell.trim());
    if (isPadding || cells?.every((cell, at) => nameOf(cell) === names[at])) continue;
    if (cells?.length === names.length) fitting++;
    limitRecords(entries.push(entryAt(`line ${line + 1}`, () => fieldsOf(cells, header))));
  }
  // Prose can look like a header ("by title, abstract, year"), but the lines below it do not fit.
  return isNamedCsv || fitting * 2 > entries.length ? entries : undefined;
}

function findHeader(lines: readonly string[], fewestKnown: number): Header | undefined {
  return lines
    .flatMap((text, line) =>
      DELIMITERS.map((delimiter) => {
        const cells = cellsOf(text.slice(0, 10_000), delimiter, true) ?? [];
        const names = cells.map(nameOf);
        return { line, delimiter, names, columns: columnsOf(names) };
      }),
    )
    .filter(({ columns }) => columns.has("title") || columns.has("abstract"))
    .filter(({ columns, names }) => columns.size >= fewestKnown || names.join() === "id,text")
    .sort((a, b) => b.columns.size - a.columns.size)[0];
}

function nameOf(cell: string): string {
  return cell.toLowerCase().replace(/[^a-z\d]/g, "");
}

function columnsOf(names: readonly string[]): Map<Column, number> {
  const columns = new Map<Column, number>();
  for (const [column, spellings] of Object.entries(COLUMNS)) {
    const name = spellings.split(" ").find((spelling) => names.includes(spelling));
    if (name) columns.set(column as Column, names.indexOf(name));
  }
  return columns;
}

function fieldsOf(cells: readonly string[] | undefined, { names, columns }: Header): Fields {
  if (!cells) throw new InputError("a quotation mark is never closed");
  const width = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
  if (width > names.length || cells.length * 2 < names.length)
    throw new InputError(`${cells.length} cells, but the header has ${names.length}`);

  const cell = (column: Column): string => cells[columns.get(column) ?? -1]?.trim() ?? "";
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
