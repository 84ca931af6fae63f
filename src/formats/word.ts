import { unzipSync, zipSync } from "fflate";
import { parseDocument } from "htmlparser2";
import { convertToHtml, images } from "mammoth";
import { InputError } from "../core/input-error";
import { printBlocks } from "./blocks";
import { blocksIn } from "./element-blocks";
import { MEGABYTE, MOST_UNPACKED_BYTES } from "./limits";

const WAY_BACK_FROM_NOTE = /<a href="#(?:foot|end)note-ref-[^"]*">↑<\/a>/g;
/** A file with pictures and fewer letters than this is a scan with a title. */
const FEWEST_LETTERS = 60;

/** The text of a `.docx` file, with its tables and notes, and with tracked changes accepted. */
export async function wordText(bytes: Uint8Array): Promise<string> {
  const html = await htmlOf(bytes).catch((error: unknown) => {
    throw error instanceof InputError ? error : new InputError("a damaged Word file");
  });
  const text = printBlocks(blocksIn(parseDocument(html.replace(WAY_BACK_FROM_NOTE, "")).children));
  if (html.includes("<img") && text.replace(/\P{L}/gu, "").length < FEWEST_LETTERS)
    throw new InputError("a Word file of scanned pictures; run text recognition (OCR) on it first");
  if (!text) throw new InputError("the Word file holds no text");
  return text;
}

/** Mammoth unpacks without a limit, so it gets a copy that is already unpacked within one. */
async function htmlOf(bytes: Uint8Array): Promise<string> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      if ((size += originalSize) <= MOST_UNPACKED_BYTES) return true;
      const limit = MOST_UNPACKED_BYTES / MEGABYTE;
      throw new InputError(`too large when unpacked (the limit is ${limit} MB)`);
    },
  });
  const names = Object.keys(parts);
  if (names.some((name) => name.startsWith("xl/")))
    throw new InputError("an Excel workbook; save it as CSV UTF-8");
  if (!names.some((name) => name.startsWith("word/")))
    throw new InputError("an archive, not a Word file; unpack it, or save it as .docx");
  const buffer = Buffer.from(zipSync(parts, { level: 0 }));
  const convertImage = images.imgElement(() => Promise.resolve({ src: "" }));
  return (await convertToHtml({ buffer }, { convertImage, includeEmbeddedStyleMap: false })).value;
}
