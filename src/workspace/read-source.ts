import type { Source } from "../core/check/result";
import { MOST_FILE_BYTES, MOST_TEXT_BYTES } from "../formats/limits";
import { parseSource, parseSourceText, type SourceText } from "../formats/sources/parse-source";
import { markupOf } from "./file-names";
import { readBytes, unreadable } from "./text-file";

export type ReadSource = Source & SourceText;

/** Most of such a file is pictures or markup, so it may be larger than a text. */
const BULKY = /\.(pdf|docx|x?html?|n?xml|nbib|medline|ris|ciw|bib|bibtex|json|jsonl|ndjson)$/i;

/** A source of any format, named by `path`. What cannot be read is an InputError that names the file. */
export function readSource(path: string): Promise<ReadSource> {
  const bytes = readBytes(path, BULKY.test(path) ? MOST_FILE_BYTES : MOST_TEXT_BYTES);
  return named(
    path,
    bytes.then((content) => parseSource(content, { path, markup: markupOf(path) })),
  );
}

/** A source that is pasted, or open in an editor and perhaps unsaved. */
export function sourceFromText(path: string, text: string): Promise<ReadSource> {
  return named(path, parseSourceText(text, { path, markup: markupOf(path) }));
}

async function named(path: string, reading: Promise<SourceText>): Promise<ReadSource> {
  try {
    return { name: path, ...(await reading) };
  } catch (error) {
    throw unreadable(path, error);
  }
}
