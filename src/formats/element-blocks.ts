import { DomUtils } from "htmlparser2";
import { raised, tidy, type Block } from "./blocks";
import type { Table } from "./rows";
import type { Element } from "./studies/elements";
import { removeAll, spanOf } from "./tag-tree";

type Node = Element["children"][number];

/** HTML's, then JATS's. */
const BLOCKS = new Set(
  `address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table td th tr ul
  abstract ack boxed-text def disp-quote fig fn list-item sec table-wrap-foot term title`.split(
    /\s+/,
  ),
);
const TABLE_PART = /^t(?:head|body|foot|[rdh])$/;
const LONGEST_CELL = 1000;

/** The paragraphs and tables in HTML or JATS. */
export function blocksIn(nodes: readonly Node[]): Block[] {
  const blocks: Block[] = [];
  let pieces: string[] = [];
  const close = (): void => {
    const text = pieces.join("").split("\n").map(tidy).filter(Boolean).join("\n");
    if (text) blocks.push(text);
    pieces = [];
  };
  const visit = (node: Node, isPreformatted: boolean): void => {
    if (DomUtils.isText(node)) pieces.push(isPreformatted ? node.data : unwrapped(node));
    else if (!DomUtils.isTag(node)) return;
    else if (node.name === "br" || node.name === "break") pieces.push("\n");
    else if (node.name === "sup") pieces.push(raised(pieces.slice(-4).join(""), unwrapped(node)));
    else {
      const table = node.name === "table" ? tableOf(node) : undefined;
      if (BLOCKS.has(node.name)) close();
      if (table) blocks.push(...besideCells(node), table);
      else for (const child of node.children) visit(child, isPreformatted || node.name === "pre");
      if (BLOCKS.has(node.name)) close();
    }
  };
  for (const node of nodes) visit(node, false);
  close();
  return blocks;
}

function unwrapped(node: Node): string {
  return DomUtils.textContent(node).replaceAll("\n", " ");
}

/** Undefined for a table that only lays a page out. */
function tableOf(table: Element): Table | undefined {
  const isLayout = ({ name }: Element): boolean => /^(?:table|h[12]|article)$/.test(name);
  if (table.attribs.role === "presentation" || DomUtils.findOne(isLayout, table.children))
    return undefined;
  const lines = rowsOf(table);
  const rows = lines.map((): string[] => []);
  lines.forEach((line, at) => {
    let column = 0;
    for (const cell of cellsOf(line)) {
      while (rows[at]?.[column] !== undefined) column++;
      const text = textOf(cell);
      const width = spanOf(cell.attribs.colspan);
      for (const row of rows.slice(at, at + spanOf(cell.attribs.rowspan)))
        for (let step = 0; step < width; step++) row[column + step] = text;
    }
  });
  const grid = rows.map((row) => Array.from(row, (cell: string | undefined) => cell ?? ""));
  const heads = DomUtils.getElementsByTagName("th", table);
  const isProse = heads.length === 0 && grid.flat().some((cell) => cell.length > LONGEST_CELL);
  if (isProse || grid.every((row) => row.length < 2)) return undefined;
  const isHead = (line: Element): boolean =>
    (line.parent as Element).name === "thead" ||
    cellsOf(line).every((cell) => cell.name === "th" || !textOf(cell));
  const headRows = lines.findIndex((line) => !isHead(line));
  const [caption] = DomUtils.getElementsByTagName("caption", table).map(textOf);
  const isMarked = headRows > 0 || (headRows === 0 && heads.length > 0 && grid[0]?.length === 2);
  return { caption, rows: grid, headRows: isMarked ? headRows : undefined };
}

/**
 * HTML lets a table leave out its end tags, and the parser then puts one part inside another.
 * This moves each cell up to its row, each row to its section, and each section to the table.
 */
function rowsOf(table: Element): Element[] {
  const parts = DomUtils.findAll(({ name }) => TABLE_PART.test(name), table.children);
  removeAll(parts);
  let [section, row] = [table, table];
  for (const part of parts) {
    part.parent = isCell(part) ? row : part.name === "tr" ? section : table;
    part.parent.children.push(part);
    if (part.name === "tr") row = part;
    else if (!isCell(part)) section = row = part;
  }
  return parts.filter(({ name }) => name === "tr");
}

function cellsOf(row: Element): Element[] {
  return row.children.filter(DomUtils.isTag).filter(isCell);
}

function isCell({ name }: Element): boolean {
  return name === "td" || name === "th";
}

/** The caption, and any text that has strayed between the cells. A browser shows both above them. */
function besideCells(table: Element): Block[] {
  removeAll(DomUtils.getElementsByTagName("tr", table).flatMap(cellsOf));
  return blocksIn(table.children);
}

export function textOf({ children }: Element): string {
  return tidy(
    blocksIn(children)
      .filter((block) => typeof block === "string")
      .join(" "),
  );
}
