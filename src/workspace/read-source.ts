import type { Source } from "../core/check/result";
import { readText } from "./text-file";

export interface ReadSource extends Source {
  /**
   * True if `text` is not the file's own, so that evidence must open as read-only text. Otherwise
   * markup is blanked in place: offsets, line ends and a byte order mark are those of the file.
   */
  readonly extracted: boolean;
}

/** A source of any format, named by `path`. What cannot be read is an InputError that names the file. */
export async function readSource(path: string): Promise<ReadSource> {
  return sourceFromText(path, await readText(path));
}

/** A source that is open in an editor, and perhaps unsaved. Readers load on demand, so await it. */
export function sourceFromText(path: string, text: string): Promise<ReadSource> {
  return Promise.resolve({ name: path, text, extracted: false });
}
