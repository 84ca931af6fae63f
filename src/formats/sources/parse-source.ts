import { InputError } from "../../core/input-error";
import type { Markup } from "../../core/text/claims";
import { containerOf } from "../container";
import { limit, MOST_SOURCE_CHARACTERS } from "../limits";
import { decodeUtf8, plainLines } from "../utf8";

export interface SourceText {
  readonly text: string;
  /**
   * True if `text` is not the file's own, so that evidence must open as read-only text. Otherwise
   * markup is blanked in place: offsets, line ends and a byte order mark are those of the file.
   */
  readonly extracted: boolean;
  readonly pageStarts?: readonly number[];
}

export interface SourceName {
  readonly path: string;
  readonly markup: Markup;
}

const WEB_PAGE = /^\s*(?:<\?xml[^>]*>\s*|<!--(?:(?!-->)[^])*-->\s*)*<(?:!DOCTYPE html|html)[\s>]/i;
const REFUSED: readonly (readonly [name: RegExp, cause: string])[] = [
  [/\.pdf$/i, "a damaged PDF"],
  [/\.docx$/i, "a damaged Word file"],
  [/\.(?:mht|mhtml|webarchive)$/i, "a web archive; save the page as HTML or PDF"],
  [/\.(?:png|jpe?g|tiff?|heic|gif|webp)$/i, "a picture; run text recognition (OCR) on it first"],
];

/** The readable text of a source. Each reader loads when a file first needs it. An error leaves out the file's name. */
export async function parseSource(bytes: Uint8Array, name: SourceName): Promise<SourceText> {
  if (bytes.length === 0) throw new InputError("the file is empty");
  const container = containerOf(bytes);
  if (container === "pdf") {
    const sheets = await (await import("../pdf/sheets")).readSheets(bytes, { scans: "none" });
    return checked({ ...(await import("../pdf/lay-out")).layOut(sheets), extracted: true });
  }
  if (container === "zip") return checked(drawn(await (await import("../word")).wordText(bytes)));
  const [, cause] = REFUSED.find(([pattern]) => pattern.test(name.path)) ?? [];
  if (cause) throw new InputError(cause);
  return parseSourceText(decodeUtf8(bytes), name);
}

export async function parseSourceText(text: string, name: SourceName): Promise<SourceText> {
  if (!/\S/.test(text)) throw new InputError("the file is empty");
  const source = await byFormat(text, name).catch((error: unknown) => {
    // A pattern runs out of stack on a construct of many megabytes.
    throw error instanceof RangeError ? new InputError("a part of its markup is too long") : error;
  });
  return checked(source);
}

async function byFormat(text: string, { path, markup }: SourceName): Promise<SourceText> {
  if (markup === "markdown") return (await import("./markdown")).markdownSource(text);
  if (markup === "latex") return (await import("./latex")).latexSource(text);
  const opening = plainLines(text.slice(0, 3000));
  if (/\.x?html?$/i.test(path) || WEB_PAGE.test(opening))
    return drawn((await import("./html")).webPageText(plainLines(text)));
  if (/\.(?:vtt|srt)$/i.test(path) || /^\s*(?:WEBVTT\b|\d+\n[\d:,.]+ --> )/.test(opening))
    return drawn((await import("./subtitles")).transcriptText(plainLines(text)));
  const isXml = /\.n?xml$/i.test(path) || opening.startsWith("<?xml");
  if (isXml && /<article-meta[\s>]/.test(text))
    return drawn((await import("./jats")).articleText(text));
  const records = await (await import("./records")).recordsText(text, path, isXml);
  if (records !== undefined) return drawn(records);
  if (/\.[ct]sv$/i.test(path)) return drawn((await import("./csv")).csvText(plainLines(text)));
  if (isXml) return { text: (await import("./tags")).xmlText(text), extracted: false };
  const breaks = Array.from(text.matchAll(/\f/g), ({ index }) => index + 1);
  return { text, extracted: false, ...(breaks.length > 0 && { pageStarts: [0, ...breaks] }) };
}

function drawn(text: string): SourceText {
  return { text, extracted: true };
}

function checked(source: SourceText): SourceText {
  if (!/[\p{L}\p{N}]/u.test(source.text)) throw new InputError("the file holds no text");
  limit(source.text.length, MOST_SOURCE_CHARACTERS, "too many characters of text");
  return source;
}
