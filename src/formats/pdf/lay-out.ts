import { blockTexts } from "../blocks";
import { inReadingOrder } from "./columns";
import { joinSentences, joinTables, type Placed } from "./flow";
import { withoutFurniture } from "./furniture";
import { lineText, type Line } from "./lines";
import { paragraphsOf } from "./paragraphs";
import type { Sheet } from "./sheets";
import { withTables } from "./tables";
import { lineJoiner, type Joiner } from "./unwrap";

export interface Paged {
  readonly text: string;
  readonly pageStarts: readonly number[];
}

/** A PDF's text as it is read: a line for each paragraph, and for each row of a table. */
export function layOut(all: readonly Sheet[]): Paged {
  const sheets = withoutFurniture(all).map((sheet) => ({
    ...sheet,
    lines: inReadingOrder(sheet.lines),
  }));
  const join = lineJoiner(sheets.flatMap(({ lines }) => lines.map(lineText)).join("\n"));
  const blocks = joinSentences(
    sheets.flatMap((sheet) => blocksOf(sheet, join)),
    join,
  );
  const pageStarts: number[] = [];
  let text = "";
  blockTexts(joinTables(blocks)).forEach((printed, at) => {
    const { page = 0, carried = 0 } = blocks[at] ?? {};
    if (!printed) return;
    if (text) text += "\n\n";
    while (pageStarts.length <= page) pageStarts.push(text.length + carried);
    text += printed;
  });
  return { text, pageStarts };
}

function blocksOf({ page, lines }: Sheet, join: Joiner): Placed[] {
  const blocks: Placed[] = [];
  let prose: Line[] = [];
  const close = (): void => {
    blocks.push(...paragraphsOf(prose, join).map((paragraph) => ({ ...paragraph, page })));
    prose = [];
  };
  for (const item of withTables(lines, join)) {
    if ("cells" in item) prose.push(item);
    else {
      close();
      blocks.push({ ...item, page });
    }
  }
  close();
  return blocks;
}
