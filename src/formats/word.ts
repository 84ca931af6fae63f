import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import { DomUtils } from "htmlparser2";
import { convertToHtml, images } from "mammoth";
import { InputError } from "../core/input-error";
import { printBlocks } from "./blocks";
import { blocksIn } from "./element-blocks";
import { MEGABYTE, MOST_UNPACKED_BYTES } from "./limits";
import { all, type Element } from "./studies/elements";
import { parseTags } from "./tag-tree";

const WAY_BACK_FROM_NOTE = /<a href="#(?:foot|end)note-ref-[^"]*">↑<\/a>/g;
/** Mammoth drops these with all that they hold: a caption's number, a merged name, a text box. */
const UNKNOWN_WRAPPER = /<\/?(?:w:fldSimple|w:dir|w:bdo|v:oval)(?:\s[^<>]*)?>/g;
/** Mammoth drops these too, which would run two words together. */
const UNKNOWN_BREAK = /<w:(?:cr|ptab|br(?=\s[^<>]*"(?:page|column)"))(?:\s[^<>]*)?\/>/g;
/** Beside pictures of any size, fewer letters are only a title. */
const FEWEST_LETTERS = 60;
/** Beside a picture of a page, fewer letters are only a title and a note. */
const FEWEST_LETTERS_A_PAGE = 300;
const LETTERS_A_PAGE = 2000;
/** In square inches. A page that is fitted between the margins has about 50, and a wide chart 30. */
const SMALLEST_PAGE = 40;
const PER_INCH = { emus: 914_400, points: 72 };

interface Picture {
  /** In square inches. */
  readonly area: number;
  /** As the page that text recognition leaves under the words it found. */
  readonly isBehindText: boolean;
}

/** The text of a `.docx` file, with its tables and notes, and with tracked changes accepted. */
export async function wordText(bytes: Uint8Array): Promise<string> {
  const { html, pictures } = await convert(bytes).catch((error: unknown) => {
    throw error instanceof InputError ? error : new InputError("a damaged Word file");
  });
  const text = printBlocks(blocksIn(parseTags(html.replace(WAY_BACK_FROM_NOTE, "")).children));
  if (isScan(pictures, text.replace(/\P{L}/gu, "").length))
    throw new InputError(
      "a Word file that is mostly scanned pictures; run text recognition (OCR) on it first",
    );
  if (!text) throw new InputError("the Word file holds no text");
  return text;
}

/** Mammoth has no limits, so it gets a copy that is already unpacked and known to be within them. */
async function convert(bytes: Uint8Array): Promise<{ html: string; pictures: Picture[] }> {
  const parts = unpack(bytes);
  const pictures = picturesIn(parts);
  const buffer = Buffer.from(zipSync(simplified(parts), { level: 0 }));
  const convertImage = images.imgElement(() => Promise.resolve({ src: "" }));
  const { value } = await convertToHtml(
    { buffer },
    { convertImage, includeEmbeddedStyleMap: false },
  );
  return { html: value, pictures };
}

function unpack(bytes: Uint8Array): Unzipped {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      if ((unpacked += Math.max(size, originalSize)) <= MOST_UNPACKED_BYTES) return true;
      const limit = MOST_UNPACKED_BYTES / MEGABYTE;
      throw new InputError(`too large when unpacked (the limit is ${limit} MB)`);
    },
  });
  const names = Object.keys(parts);
  if (names.some((name) => name.startsWith("xl/")))
    throw new InputError("an Excel workbook; save it as CSV UTF-8");
  if (!names.some((name) => name.startsWith("word/")))
    throw new InputError("an archive, not a Word file; unpack it, or save it as .docx");
  return parts;
}

function simplified(parts: Unzipped): Unzipped {
  const simple = (xml: string): string =>
    xml.replace(UNKNOWN_WRAPPER, "").replace(UNKNOWN_BREAK, "<w:tab/>");
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [
      name,
      name.startsWith("word/") ? strToU8(simple(strFromU8(part))) : part,
    ]),
  );
}

/** Refuses XML that is past a limit, or that Mammoth would read only in part. */
function picturesIn(parts: Unzipped): Picture[] {
  const xml = Object.values(parts).map((part) => strFromU8(part));
  const { children } = parseTags(xml.join(""), { xmlMode: true });
  const [body] = DomUtils.getElementsByTagName("w:body", children);
  if (all(body, "w:altChunk").length > 0)
    throw new InputError("a Word file that embeds another document; open it in Word and save it");
  const holding = (frame: string, picture: string): Element[] =>
    all(body, frame).filter((element) => all(element, picture).length > 0);
  return [
    ...holding("w:drawing", "a:blip").map(fromDrawing),
    ...holding("v:shape", "v:imagedata").map(fromShape),
  ];
}

function fromDrawing(drawing: Element): Picture {
  const { cx = 0, cy = 0 } = all(drawing, "wp:extent")[0]?.attribs ?? {};
  return {
    area: (Number(cx) * Number(cy)) / PER_INCH.emus ** 2,
    isBehindText: all(drawing, "wp:anchor")[0]?.attribs.behindDoc === "1",
  };
}

/** Files that began as `.doc` place their pictures in this way. */
function fromShape({ attribs: { style = "" } }: Element): Picture {
  const [, width = 0, height = 0] = /width:([\d.]+)pt;height:([\d.]+)pt/.exec(style) ?? [];
  return {
    area: (Number(width) * Number(height)) / PER_INCH.points ** 2,
    isBehindText: style.includes("z-index:-"),
  };
}

/** Whether pictures of pages have hardly any text with them, or outnumber the pages that it fills. */
function isScan(pictures: readonly Picture[], letters: number): boolean {
  const pages = pictures.filter(({ area }) => area >= SMALLEST_PAGE);
  return (
    (pictures.length > 0 && letters < FEWEST_LETTERS) ||
    letters < pages.length * FEWEST_LETTERS_A_PAGE ||
    pages.filter(({ isBehindText }) => !isBehindText).length > Math.ceil(letters / LETTERS_A_PAGE)
  );
}
