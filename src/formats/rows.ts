import { splitSentences } from "../core/text/sentences";

export interface Table {
  readonly caption?: string;
  /** A cell that spans columns or rows stands in each. */
  readonly rows: readonly (readonly string[])[];
  /** How many rows name the columns, where the format says so. */
  readonly headRows?: number;
  /** Set for a file of data, where an empty cell is a missing value and no cell spans. */
  readonly isData?: boolean;
}

/** Under the length at which a sentence is read in parts, which would part cells from their heads. */
const LONGEST_ROW = 560;
const LONGEST_CAPTION = 140;
/** A longer cell is prose, and follows its row as such. */
const LONGEST_CELL = 240;
const NUMBER = /^[-−+]?\d[\d,]*(?:\.\d+)?$/;
const FIGURE = /^[(<>≤≥~]? ?[-−+]?[$£€]?\.?\d[^\p{L}]*\p{L}{0,2}$/u;
const YEARS = /^(?:19|20)\d\d(?:[-–/]\d{2,4})?$/;

/** Each row as a sentence that can stand alone as evidence: "Caption – Head: cell; Head: cell." */
export function rowSentences(table: Table): string[] {
  const { titles, heads, body } = partsOf(table);
  const caption = shortened([table.caption ?? "", ...titles].filter(Boolean).join(", "));
  const isLabel = labelTest(table, body);
  let group = "";
  const sentences = body.flatMap((cells) => {
    if (heads.length > 2 && isLabel(cells)) {
      const [label = ""] = cells;
      group = shortened(label);
      return `${clause(label)}.`;
    }
    return sentencesOf(cells, heads, [caption, group].filter(Boolean).join(" – "));
  });
  return [...titles.map((title) => `${clause(title)}.`), ...sentences];
}

/** The rows above a table's body: titles, then those that name its columns. */
export function headOf(table: Table): (readonly string[])[] {
  const rows = table.rows.filter((cells) => cells.some(Boolean));
  return rows.slice(0, rows.length - partsOf(table).body.length);
}

export function isFigure(cell: string): boolean {
  return FIGURE.test(cell);
}

/** A figure that cannot name a column, as a year can. */
export function isDatum(cell: string): boolean {
  return isFigure(cell) && !YEARS.test(cell);
}

/**
 * In a typeset table, a row with one value labels the rows below it. In data it is more often a record
 * with nothing known, so it is a label only if such rows part the whole body into groups.
 */
function labelTest({ isData }: Table, body: Table["rows"]): (cells: readonly string[]) => boolean {
  const isLone = ([first = "", ...others]: readonly string[]): boolean =>
    !!first && !NUMBER.test(first) && others.every((cell) => !cell || (!isData && cell === first));
  if (!isData) return isLone;
  const lone = body.map(isLone);
  const isGrouped =
    lone[0] && lone.includes(true, 1) && lone.every((is, at) => !is || lone[at + 1] === false);
  return isGrouped ? isLone : () => false;
}

interface Parts {
  readonly titles: string[];
  readonly heads: string[];
  readonly body: Table["rows"];
}

function partsOf({ rows: all, headRows, isData }: Table): Parts {
  const rows = all.filter((cells) => cells.some(Boolean));
  const isTitle = (cells: readonly string[]): boolean =>
    !!cells[0] && cells.every((cell) => !cell || cell === cells[0]);
  const titles = Math.max(
    0,
    rows.findIndex((cells) => !isTitle(cells)),
  );
  const grid = rows.slice(titles);
  const wanted = headRows
    ? Math.max(1, headRows - titles)
    : (headRows ?? guessHeadRows(grid, isData));
  const head = grid.slice(0, wanted < grid.length ? wanted : Math.min(1, grid.length - 1));
  const width = grid.reduce((most, cells) => Math.max(most, cells.length), 0);
  return {
    titles: rows.slice(0, titles).map(([title = ""]) => title),
    heads: Array.from({ length: width }, (_, column) =>
      shortened([...new Set(head.map((cells) => cells[column]))].filter(Boolean).join(", ")),
    ),
    body: grid.slice(head.length),
  };
}

/** A head holds no figures but years, and goes on below a cell that spans columns. */
function guessHeadRows([first = [], second = [], ...rest]: Table["rows"], isData = false): number {
  const isPairs = first.length === 2;
  const hasFigure = (cells: readonly string[]): boolean =>
    cells.slice(1).some(isPairs ? isFigure : isDatum);
  if (hasFigure(first) && first[0]) return 0;
  const spans = first.some((cell, column) => cell && cell === first[column + 1]);
  // In data, a row with no first value is a record, unless it has words, such as units, above figures.
  const isAboveFigures = second.some((cell, column) => cell && isFigure(rest[0]?.[column] ?? ""));
  return (spans || (!second[0] && (!isData || isAboveFigures))) &&
    !hasFigure(second) &&
    rest.length > 0
    ? 2
    : 1;
}

function sentencesOf(cells: readonly string[], heads: readonly string[], lead: string): string[] {
  const prose = cells.filter((cell) => cell.length > LONGEST_CELL);
  const [subject, ...others] = cells.flatMap((cell, column) => {
    const head = heads[column];
    const isRepeat = cell === cells[column - 1] && !head;
    if (!cell || isRepeat || cell.length > LONGEST_CELL) return [];
    return head ? `${head}: ${withUnit(clause(cell), head)}` : clause(cell);
  });
  if (subject === undefined) return prose;
  const opening = lead ? `${lead} – ${subject}` : subject;
  const parts = [opening];
  for (const cell of others) {
    const open = parts.pop() ?? "";
    const mark = open === opening && !heads[0] && !heads[1] ? ":" : ";";
    if (open === opening || open.length + cell.length < LONGEST_ROW)
      parts.push(`${open}${mark} ${cell}`);
    else parts.push(open, `${opening}; ${cell}`);
  }
  return [...parts.map((part) => `${part}.`), ...prose];
}

/** A bare number takes the unit in its head, so that 3.5 under "Cost ($m)" supports "$3.5 million". */
function withUnit(cell: string, head: string): string {
  const unit = NUMBER.test(cell) ? /(?:\((?:in )?([^()]{1,12})\)|[, ] ?(%))$/.exec(head) : null;
  const name = unit?.[1] ?? unit?.[2] ?? "";
  const money = /^((?:US)?[$£€]) ?(m|bn|k|million|billion|thousand)?s?$/i.exec(name);
  if (money) {
    const [, sign = "", scale = ""] = money;
    return cell.replace(/(?=\d)/, () => sign) + (scale.length > 2 ? ` ${scale}` : scale);
  }
  if (name === "%") return `${cell}%`;
  return /^(?!n$|no\.?$)[a-zμ°][a-zA-Z/]*$/.test(name) ? `${cell} ${name}` : cell;
}

/** With no full stop, which would end the row's sentence. */
function clause(text: string): string {
  const sentences = /[.!?]\S?\s/.test(text) ? splitSentences(text).map((s) => s.text) : [text];
  return sentences.map((sentence) => sentence.replace(/[.!?:]+$/, "")).join("; ");
}

function shortened(text: string): string {
  const line = clause(text.replace(/^((?:Table|TABLE|Exhibit) \S+?)[.:]? (?=\p{Lu})/u, "$1, "));
  if (line.length <= LONGEST_CAPTION) return line;
  const start = line.slice(0, LONGEST_CAPTION);
  return /^.{20,}?(?=;)|^.*(?= )/.exec(start)?.[0] ?? start;
}
