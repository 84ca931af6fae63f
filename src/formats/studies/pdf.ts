import { layOut } from "../pdf/lay-out";
import { lineText, type Line } from "../pdf/lines";
import { readSheets } from "../pdf/sheets";
import { lineJoiner } from "../pdf/unwrap";
import { identifiers, readArticle } from "./article";
import type { Fields } from "./record";

const FEWEST_TITLE_WORDS = 4;
const LONGEST_TITLE = 400;

/** Only the abstract is read, so a scanned page further on does no harm. */
export async function readPdf(bytes: Uint8Array, name: string): Promise<Fields> {
  const sheets = await readSheets(bytes, { scans: "some" });
  const front = sheets[0]?.lines ?? [];
  const { text } = layOut(sheets);
  // An article's DOI and year may stand in its running head.
  const [firstPage = ""] = front
    .map(lineText)
    .join("\n")
    .replaceAll("/\n", "/")
    .split(/^references$/im);
  return { ...readArticle(text, name, titleOf(front, text)), ...identifiers(firstPage) };
}

/** The largest type that says more than a journal's name does. */
function titleOf(lines: readonly Line[], article: string): string | undefined {
  const join = lineJoiner(article);
  const runs: { text: string; size: number }[] = [];
  for (const line of lines) {
    const above = Math.abs((runs.at(-1)?.size ?? 0) - line.size) < 0.2 ? runs.pop() : undefined;
    runs.push({ size: line.size, text: join(above?.text ?? "", lineText(line)) });
  }
  const [largest] = runs
    .filter(({ text }) => text.split(/\s+/).length >= FEWEST_TITLE_WORDS)
    .sort((a, b) => b.size - a.size);
  return largest && largest.text.length < LONGEST_TITLE ? largest.text : undefined;
}
