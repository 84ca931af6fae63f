import { InputError } from "../core/input-error";

/** What a file's first bytes say it is, whatever its name. Undefined for what may be text. */
export function containerOf(bytes: Uint8Array): "pdf" | "zip" | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 1024));
  if (/^(?:\xEF\xBB\xBF)?\s*%PDF-/.test(opening)) return "pdf";
  if (opening.startsWith("PK\x03\x04")) return "zip";
  if (opening.startsWith("\xD0\xCF\x11\xE0") || opening.startsWith("{\\rtf"))
    throw new InputError(
      "an old or encrypted Word or Excel file; save it as .docx or CSV, without a password",
    );
  return undefined;
}
