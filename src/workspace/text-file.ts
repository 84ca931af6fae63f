import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { InputError, messageOf } from "../core/input-error";

const MOST_MEGABYTES = 20;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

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
  refuseDocument(path);
  const bytes = await buffer(createReadStream(path, { end: MOST_BYTES })).catch(
    (error: unknown) => {
      throw unreadable(path, error);
    },
  );
  if (bytes.length > MOST_BYTES) {
    throw new InputError(`${path}: too large (the limit is ${MOST_MEGABYTES} MB)`);
  }
  if (bytes.includes(0)) throw new InputError(`${path}: a binary or UTF-16 file, not UTF-8 text`);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError(`${path}: not UTF-8 text; save it as UTF-8`);
  }
}

export function unreadable(path: string, error: unknown): InputError {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
  return new InputError(`${path}: ${cause}`);
}

export function refuseDocument(path: string): void {
  if (DOCUMENT_EXTENSION.test(path)) {
    throw new InputError(`${path}: PDF and Word files cannot be read; save it as a .txt file`);
  }
}

export function withoutBom(text: string): string {
  return text.replace(/^\uFEFF/, "");
}
