import { unzipSync, zipSync } from "fflate";
import { extractRawText } from "mammoth";
import { InputError } from "../../core/input-error";
import { readArticle } from "./article";
import { MEGABYTE, MOST_UNPACKED_BYTES } from "./limits";
import type { Fields } from "./record";

export async function readWord(bytes: Uint8Array, name: string): Promise<Fields> {
  const text = await textOf(bytes).catch((error: unknown) => {
    throw error instanceof InputError ? error : new InputError("a damaged Word file");
  });
  if (!text.trim()) throw new InputError("the Word file holds no text");
  return readArticle(text, name);
}

/** Mammoth unpacks without a limit, so it gets a copy that is already unpacked within one. */
async function textOf(bytes: Uint8Array): Promise<string> {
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
  return (await extractRawText({ buffer: Buffer.from(zipSync(parts, { level: 0 })) })).value;
}
