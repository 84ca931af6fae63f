import { InputError, messageOf } from "../../core/input-error";
import type { StudyRecord } from "../../core/studies/study";
import { containerOf } from "../container";
import { decodeUtf8, plainLines } from "../utf8";
import { hasAbstract, readArticle } from "./article";
import { isJson, readJson } from "./json";
import { limitLines, limitRecords } from "./limits";
import { isMedline, readMedline } from "./medline";
import { isPubmedSummary, readPubmedSummary } from "./pubmed-summary";
import { isPubmedText, readPubmedText } from "./pubmed-text";
import { toRecord, type Entry } from "./record";
import { isRis, outsideRis, readRis } from "./ris";
import { withPlainTags } from "./tagged";
import { isWebOfScience, readWebOfScience } from "./web-of-science";

export interface Problem {
  readonly file: string;
  /** One line, without the file's name. */
  readonly message: string;
}

export interface Imported {
  readonly records: StudyRecord[];
  readonly problems: Problem[];
}

const BIBTEX = /^[ \t]*@[a-z]+\s*[{(][^\n,]*[,=]/im;
const TAGGED = [
  { name: "MEDLINE", fits: isMedline, read: readMedline },
  { name: "RIS", fits: isRis, read: readRis },
  { name: "Web of Science", fits: isWebOfScience, read: readWebOfScience },
  {
    name: "BibTeX",
    fits: isBibtex,
    read: async (text: string) => (await import("./bibtex")).readBibtex(text),
  },
];
const XML = /^\s*<(?:\?xml|!DOCTYPE|!--|html|xml>|Pubmed|article\b|pmc-)/i;
const EXPORT_NAME = /\.(ris|nbib|bib|bibtex|ciw|n?xml|pdf|docx)$/i;
const NOT_SUPPORTED = /\.(docx?|odt|rtf|xlsx?|ods|zip|gz|enlx?|enw)$/i;

/**
 * The records in a file or in pasted text, whose format is told from its content.
 * Never rejects: what cannot be read becomes a problem. Duplicates stay, so ids may repeat.
 */
export async function parseStudies(bytes: Uint8Array, fileName: string): Promise<Imported> {
  const entries: Entry[] = [];
  try {
    for (const entry of await readEntries(bytes, fileName)) limitRecords(entries.push(entry));
  } catch (error) {
    return refuse(fileName, messageOf(error).split("\n")[0] ?? "");
  }
  if (entries.length === 0) return refuse(fileName, "holds no records");

  const records: StudyRecord[] = [];
  const messages: string[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry instanceof InputError) messages.push(entry.message);
    else
      try {
        records.push(toRecord(entry));
      } catch (error) {
        messages.push(`${entry.place ?? `record ${index + 1}`}: ${messageOf(error)}`);
      }
  }
  return { records, problems: messages.map((message) => ({ file: fileName, message })) };
}

/** Whether a text opens as an export whose tags would get in a reader's way. */
export function opensAsExport(text: string): boolean {
  const opening = withPlainTags(plainLines(text.slice(0, 2000)));
  return (
    [isMedline, isRis, isWebOfScience].some((fits) => fits(opening)) ||
    (/^\s*[@%]/.test(opening) && BIBTEX.test(opening))
  );
}

export function refuse(file: string, message: string): Imported {
  return { records: [], problems: [{ file, message }] };
}

async function readEntries(bytes: Uint8Array, fileName: string): Promise<Iterable<Entry>> {
  const name = fileName.replace(/^.*[\\/]|\.\w+$/g, "");
  const container = containerOf(bytes);
  if (container === "pdf") return [await (await import("./pdf")).readPdf(bytes, name)];
  if (container === "zip")
    return [readArticle(await (await import("../word")).wordText(bytes), name)];

  const text = decode(bytes, fileName);
  if (!/\S/.test(text)) throw new InputError("the file is empty");
  if (isJson(text, fileName)) return readJson(text);
  if (XML.test(text)) return (await import("./xml")).readXml(text);
  const rows = (await import("./csv")).readCsv(text, /\.[ct]sv$/i.test(fileName));
  return rows ?? readLines(withPlainTags(withoutPadding(text.trimStart())), fileName, name);
}

async function readLines(text: string, fileName: string, name: string): Promise<Iterable<Entry>> {
  const outside = outsideRis(text);
  const formats = TAGGED.filter(({ fits }) => fits(fits === isRis ? text : outside));
  if (formats.length > 1) {
    const names = formats.map(({ name }) => name).join(" and ");
    throw new InputError(`mixes ${names} records; keep each format in a file of its own`);
  }
  if (formats[0]) return formats[0].read(text);
  if (isPubmedSummary(text)) return readPubmedSummary(text);
  if (isPubmedText(text)) return readPubmedText(text);
  refuseUnreadExport(fileName);
  return [readArticle(text, name)];
}

/** An article may end with the entry to cite it by. */
function isBibtex(text: string): boolean {
  const first = text.search(BIBTEX);
  return first >= 0 && !hasAbstract(text.slice(0, first));
}

/** No format needs long runs of spaces or empty lines, and patterns are slow over them. */
function withoutPadding(text: string): string {
  return text.replace(/\s{9,}/g, (gap) => {
    const lines = gap.split("\n");
    return "\n".repeat(Math.min(2, lines.length - 1)) + (lines.at(-1) ? "  " : "");
  });
}

function decode(bytes: Uint8Array, fileName: string): string {
  let text: string;
  try {
    text = decodeUtf8(bytes);
  } catch (error) {
    refuseUnsupported(fileName);
    throw error;
  }
  limitLines(text);
  return plainLines(text);
}

/** Read as prose, a broken export would pass for one study. */
function refuseUnreadExport(fileName: string): void {
  if (/\.[ct]sv$/i.test(fileName))
    throw new InputError('no header row names a "Title" or "Abstract" column');
  const extension = EXPORT_NAME.exec(fileName)?.[0];
  if (extension) throw new InputError(`its content is not that of a ${extension} file`);
  refuseUnsupported(fileName);
}

function refuseUnsupported(fileName: string): void {
  const extension = NOT_SUPPORTED.exec(fileName)?.[0];
  if (extension) throw new InputError(`this ${extension} file cannot be read; export RIS or CSV`);
}
