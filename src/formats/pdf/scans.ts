import { extractImages, getResolvedPDFJS } from "unpdf";
import { InputError } from "../../core/input-error";
import { lineText } from "./lines";
import type { Page, Pdf, Sheet } from "./sheets";

type Picture = Awaited<ReturnType<typeof extractImages>>[number];

/** A scan often has a line of real text on each page, such as a library's stamp. */
const FEWEST_LETTERS_A_PAGE = 60;
/** More pages of pictures than this share are no cover or plates. */
const MOST_PICTURE_PAGES = 0.25;
/** The share of a page that a scan covers, at least. */
const LEAST_COVERED = 0.3;
const FEWEST_PRINTED_LINES = 6;
const SAMPLES = 400;
const REMEDY = "run text recognition (OCR) on it first";

/** Refuses a PDF whose words are, in whole or in part, only pictures. */
export async function refuseScans(
  pdf: Pdf,
  sheets: readonly Sheet[],
  allowed: "none" | "some",
): Promise<void> {
  const letters = new Array<number>(pdf.numPages).fill(0);
  for (const { page, lines } of sheets)
    letters[page] =
      (letters[page] ?? 0) + lines.map(lineText).join("").replace(/\P{L}/gu, "").length;
  const bare = letters.flatMap((count, page) => (count < FEWEST_LETTERS_A_PAGE ? page + 1 : []));
  const isAllBare = bare.length === pdf.numPages;
  const scanned = new InputError(`a scanned PDF with no text; ${REMEDY}`);
  if (isAllBare && (allowed === "some" || letters.every((count) => count === 0))) throw scanned;
  if (allowed === "some") return;

  const pictured: number[] = [];
  for (const number of bare) {
    if (!(await isCoveredByPictures(await pdf.getPage(number)))) continue;
    pictured.push(number);
    const isTooMany = pictured.length > pdf.numPages * MOST_PICTURE_PAGES;
    if (!isTooMany && !(await showsPrint(pdf, number))) continue;
    if (isAllBare) throw scanned;
    const pages = bare.filter((each) => each > number || pictured.includes(each));
    const subject = pages.length > 1 ? `pages ${listed(pages)} have` : `page ${number} has`;
    throw new InputError(`a partly scanned PDF: ${subject} no text; ${REMEDY}`);
  }
}

async function isCoveredByPictures(page: Page): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const painting = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  // A picture is a unit square, so the determinant of the current matrix is its area.
  const saved: number[] = [];
  let area = 1;
  let covered = 0;
  fnArray.forEach((operator, at) => {
    const args = argsArray[at] as unknown[] | null;
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(area);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) area = saved.pop() ?? 1;
    if (operator === OPS.transform) area *= determinant(args);
    if (operator === OPS.paintFormXObjectBegin) area *= determinant(args?.[0]);
    if (painting.includes(operator)) covered += area;
  });
  const { width, height } = page.getViewport({ scale: 1 });
  return covered >= LEAST_COVERED * width * height;
}

function determinant(matrix: unknown): number {
  const [a = 1, b = 0, c = 0, d = 1] = Array.from((matrix ?? []) as ArrayLike<number>);
  return Math.abs(a * d - b * c);
}

/** Pictures in one bit a pixel, or that cannot be decoded, are not listed. Scanners make those. */
async function showsPrint(pdf: Pdf, number: number): Promise<boolean> {
  const pictures = await extractImages(pdf, number);
  return (
    pictures.length === 0 ||
    pictures.some((picture) => [false, true].some((isTurned) => isPrint(picture, isTurned)))
  );
}

/** Print is mostly paper, with bands of ink between clear ones. A photograph is neither. */
function isPrint({ data, width, height, channels }: Picture, isTurned: boolean): boolean {
  const steps = Array.from({ length: SAMPLES }, (_, step) => step / SAMPLES);
  const tones = steps.map((down) =>
    steps.map((across) => {
      const [x, y] = isTurned ? [down, across] : [across, down];
      return data[(Math.floor(y * height) * width + Math.floor(x * width)) * channels] ?? 0;
    }),
  );
  const paper = Uint8Array.from(tones.flat()).sort()[SAMPLES ** 2 / 2] ?? 0;
  const ink = tones.map((row) => row.filter((tone) => tone < paper - 60).length / SAMPLES);
  const clearest = Math.min(...ink);
  const isInked = ink.map((share) => share > clearest + 0.02);
  const bands = isInked.filter((inked, row) => inked && !isInked[row - 1]).length;
  const clear = tones.flat().filter((tone) => Math.abs(tone - paper) < 25).length / SAMPLES ** 2;
  return paper > 150 && clear > 0.6 && bands >= FEWEST_PRINTED_LINES;
}

/** "2–4, 9" */
function listed(pages: readonly number[]): string {
  const has = new Set(pages);
  return pages
    .filter((page) => !has.has(page - 1) || !has.has(page + 1))
    .map((page) => (has.has(page + 1) ? `${page}–` : `${page}, `))
    .join("")
    .slice(0, -2);
}
