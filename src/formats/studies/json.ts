import { z } from "zod";
import { InputError } from "../../core/input-error";
import { parseJson } from "../json";
import { cslFields, withLowerKeys } from "./csl-json";
import { rowFields } from "./json-lines";
import { limitRecords } from "./limits";
import { entryAt, type Entry, type Fields } from "./record";

export function isJson(text: string, fileName: string): boolean {
  const isNamed = /\.(?:json|jsonl|ndjson)$/i.test(fileName);
  return /^\s*(?:\{\s*"|\[\s*[{\]])/.test(text) || (isNamed && /^[ \t]*[[{]/m.test(text));
}

/** Reads CSL-JSON items and `{id, text}` rows, in one array or a line each. */
export function readJson(text: string): Entry[] {
  let whole: unknown;
  try {
    whole = parseJson(text);
  } catch (error) {
    if (/^\s*\[\s*\{/.test(text) || !/^\{.*\}\s*$/m.test(text)) throw error;
    return readLines(text);
  }
  const items = itemsOf(whole);
  limitRecords(items.length);
  return items.map((item, index) => entryAt(`record ${index + 1}`, () => fieldsOf(item)));
}

function readLines(text: string): Entry[] {
  const rows = text.split("\n").flatMap((line, index) => (line.trim() ? { line, index } : []));
  limitRecords(rows.length);
  return rows.map(({ line, index }) =>
    entryAt(`line ${index + 1}`, () => fieldsOf(parseJson(line))),
  );
}

function itemsOf(whole: unknown): unknown[] {
  const { items, studies, renamings } = (whole ?? {}) as Partial<Record<string, unknown>>;
  if (renamings) throw new InputError("a study table, whose name must end in .studies.json");
  return [whole, items, studies].find((list): list is unknown[] => Array.isArray(list)) ?? [whole];
}

function fieldsOf(json: unknown): Fields {
  if (typeof json !== "object" || json === null || Array.isArray(json))
    throw new InputError("not a JSON object");
  const item = withLowerKeys(json);
  if (!["text", "title", "abstract", "type", "doi"].some((key) => key in item))
    throw new InputError('no "text", "title" or "abstract"');
  try {
    return "text" in item ? rowFields(item) : cslFields(item);
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    throw new InputError(`"${String(error.issues[0]?.path[0])}" is not text`);
  }
}
