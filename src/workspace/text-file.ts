import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { InputError, messageOf } from "../core/input-error";
import { MEGABYTE, MOST_TEXT_BYTES } from "../formats/limits";
import { decodeUtf8 } from "../formats/utf8";

/** Some of these files are valid UTF-8, but hold markup and not the words that a reader sees. */
export const DOCUMENT_EXTENSION = /\.(pdf|docx?|odt|rtf)$/i;

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied",
};

/** Reads a UTF-8 file. A byte order mark stays in the text, so that writing it back keeps it. */
export async function readText(path: string): Promise<string> {
  try {
    if (DOCUMENT_EXTENSION.test(path))
      throw new InputError("PDF and Word files can only be sources; save it as text or Markdown");
    return decodeUtf8(await readBytes(path, MOST_TEXT_BYTES));
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** For telling what a file is: it is empty if the file cannot be read, and wrong bytes are replaced. */
export function skimText(path: string): Promise<string> {
  return readBytes(path, MOST_TEXT_BYTES).then(String, () => "");
}

/** The bytes of a file or a pipe, if there are at most `most`. An error leaves out the file's name. */
export async function readBytes(path: string, most: number): Promise<Buffer> {
  try {
    const fits = (await stat(path)).size <= most;
    const bytes =
      fits && (await buffer(createReadStream(path, { end: most, highWaterMark: MEGABYTE })));
    if (bytes && bytes.length <= most) return bytes;
  } catch (error) {
    throw new InputError(causeOf(error));
  }
  throw new InputError(`too large (the limit is ${most / MEGABYTE} MB)`);
}

export function unreadable(path: string, error: unknown): InputError {
  return new InputError(`${path}: ${causeOf(error)}`, { cause: error });
}

export function withoutBom(text: string): string {
  return text.replace(/^\uFEFF/, "");
}

/** A text of plain lines, with the byte order mark and line ends of the one that it replaces. */
export function inStyleOf(old: string, text: string): string {
  const mark = old.startsWith("\uFEFF") ? "\uFEFF" : "";
  return mark + text.replaceAll("\n", old.includes("\r\n") ? "\r\n" : "\n");
}

function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}
