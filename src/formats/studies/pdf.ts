import { getDocumentProxy } from "unpdf";
import { InputError } from "../../core/input-error";
import { identifiers, readArticle } from "./article";
import { MOST_PDF_PAGES } from "./limits";
import type { Fields } from "./record";

interface Line {
  readonly text: string;
  readonly size: number;
  readonly baseline: number;
}

/** A scan often has a line of real text on each page, such as a library's stamp. */
const FEWEST_LETTERS_A_PAGE = 60;
const FEWEST_TITLE_WORDS = 4;
const SPLIT_WORD = /(?<!\p{L})(\p{L}+)-\n(\p{Ll}+)/gu;

export async function readPdf(bytes: Uint8Array, name: string): Promise<Fields> {
  const pages = await readPages(bytes).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw new InputError(
      isLocked ? "an encrypted PDF; save a copy without a password" : "a damaged PDF",
    );
  });
  const texts = pages.map(textOf);
  const text = texts.join("\n");
  if (text.replace(/\P{L}/gu, "").length < FEWEST_LETTERS_A_PAGE * pages.length)
    throw new InputError("a scanned PDF with no text; run text recognition (OCR) on it first");
  const unwrap = unwrapper(text);
  const title = titleOf(pages[0] ?? []);
  return {
    ...readArticle(unwrap(text), name, title && unwrap(title)),
    ...identifiers(texts[0]?.split(/^references$/im)[0] ?? ""),
  };
}

async function readPages(bytes: Uint8Array): Promise<Line[][]> {
  // PDF.js takes the buffer over, and prints its warnings to standard output.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    if (pdf.numPages > MOST_PDF_PAGES)
      throw new InputError(`too many pages (the limit is ${MOST_PDF_PAGES})`);
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const lines: Line[] = [];
      let isOpen = false;
      for (const item of items) {
        if (!("str" in item)) continue;
        const line = isOpen ? lines.pop() : undefined;
        const opener = line?.text.trim()
          ? line
          : { size: item.height, baseline: Number(item.transform[5]) };
        lines.push({ ...opener, text: (line?.text ?? "") + item.str });
        isOpen = !item.hasEOL;
      }
      pages.push(lines.filter((line) => line.text.trim()));
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** A wide gap or a move to another column starts a paragraph. */
function textOf(lines: readonly Line[]): string {
  const spaced = lines.map((line, index) => {
    const drop = (lines[index - 1]?.baseline ?? line.baseline) - line.baseline;
    const isApart = (drop > line.size * 1.8 || drop < 0) && !/^\p{Ll}/u.test(line.text);
    return (isApart ? "\n" : "") + line.text.trim();
  });
  return spaced.join("\n");
}

/** Joins words that a line's end splits. The hyphen stays where the article uses both halves as words. */
function unwrapper(article: string): (text: string) => string {
  const words = new Set(
    article
      .replace(SPLIT_WORD, " ")
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  const isWord = (word: string): boolean => words.has(word.toLowerCase());
  return (text) =>
    text.replace(/\/\n/g, "/").replace(SPLIT_WORD, (_, head: string, tail: string) => {
      const isCompound = isWord(head) && isWord(tail) && !isWord(head + tail);
      return isCompound || head === head.toUpperCase() ? `${head}-${tail}` : head + tail;
    });
}

/** The largest type that says more than a journal's name does. */
function titleOf(lines: readonly Line[]): string | undefined {
  const runs: Line[] = [];
  for (const line of lines) {
    const above = Math.abs((runs.at(-1)?.size ?? 0) - line.size) < 0.2 ? runs.pop() : undefined;
    runs.push({ ...line, text: above ? `${above.text}\n${line.text}` : line.text });
  }
  const [largest] = runs
    .filter(({ text }) => text.split(/\s+/).length >= FEWEST_TITLE_WORDS)
    .sort((a, b) => b.size - a.size);
  return largest && largest.text.length < 400 ? largest.text : undefined;
}
