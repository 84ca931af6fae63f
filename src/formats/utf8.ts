import { InputError } from "../core/input-error";

/** A byte order mark stays in the text, so that writing it back keeps it. */
export function decodeUtf8(bytes: Uint8Array): string {
  if (bytes.includes(0)) throw new InputError("a binary or UTF-16 file, not UTF-8 text");
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError("not UTF-8 text; save it as UTF-8");
  }
}

/** With line feeds alone, and no byte order mark. Joined files have one at the start of each. */
export function plainLines(text: string): string {
  return text.replace(/\r{0,2}\n|\r/g, "\n").replace(/^\uFEFF/gm, "");
}
