import { getDocumentProxy } from "unpdf";
import { InputError } from "../../core/input-error";
import { limit, MOST_PDF_PAGES } from "../limits";
import { linesOf, type Line, type Piece } from "./lines";
import { refuseScans } from "./scans";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type Page = Awaited<ReturnType<Pdf["getPage"]>>;

/** The text of a page that runs in one direction, turned upright. Most pages are one sheet. */
export interface Sheet {
  /** Counted from 0. */
  readonly page: number;
  readonly height: number;
  /** In the order in which they are drawn. */
  readonly lines: readonly Line[];
}

/** Text at a steeper slant, in radians, is a watermark. */
const MOST_SLANT = 0.15;

/** The lines of a PDF. `scans` says how many scanned pages it may have. */
export async function readSheets(
  bytes: Uint8Array,
  { scans }: { readonly scans: "none" | "some" },
): Promise<Sheet[]> {
  let pdf: Pdf | undefined;
  try {
    // PDF.js takes the buffer over, and prints its warnings to standard output.
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    limit(pdf.numPages, MOST_PDF_PAGES, "too many pages");
    const sheets: Sheet[] = [];
    for (let page = 0; page < pdf.numPages; page++)
      sheets.push(...(await sheetsOf(await pdf.getPage(page + 1), page)));
    await refuseScans(pdf, sheets, scans);
    return sheets;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw new InputError(
      isLocked ? "an encrypted PDF; save a copy without a password" : "a damaged PDF",
      { cause: error },
    );
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

async function sheetsOf(source: Page, page: number): Promise<Sheet[]> {
  const byTurn = new Map<number, Piece[]>();
  const frames = [0, 90, 180, 270].map((rotation) => source.getViewport({ scale: 1, rotation }));
  let isSpaced = false;
  for (const item of (await source.getTextContent()).items) {
    if (!("str" in item)) continue;
    const [a = 1, b = 0, , , x = 0, y = 0] = item.transform as number[];
    const angle = Math.atan2(b, a);
    const quarters = Math.round(angle / (Math.PI / 2));
    const turn = (quarters + 4) % 4;
    const text = item.str.trim();
    if (text && Math.abs(angle - (quarters * Math.PI) / 2) < MOST_SLANT) {
      const [left = 0, baseline = 0] = frames[turn]?.convertToViewportPoint(x, y) as number[];
      const pieces = byTurn.get(turn) ?? [];
      byTurn.set(turn, pieces);
      pieces.push({
        text,
        left,
        right: left + item.width,
        baseline,
        size: item.height,
        font: item.fontName,
        isSpaced: isSpaced || /^\s/.test(item.str),
      });
    }
    isSpaced = /\s$/.test(item.str);
  }
  source.cleanup();
  return [...byTurn]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([turn, pieces]) => ({ page, height: frames[turn]?.height ?? 0, lines: linesOf(pieces) }));
}
