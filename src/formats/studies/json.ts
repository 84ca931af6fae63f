import { z } from "zod";
import { InputError, messageOf } from "../../core/input-error";
import { cslFields } from "./csl-json";
import { rowFields } from "./json-lines";
import type { Entry } from "./record";

const Wrapper = z.union([
  z.array(z.unknown()),
  z.object({ items: z.array(z.unknown()) }).transform(({ items }) => items),
  z.object({ studies: z.array(z.unknown()) }).transform(({ studies }) => studies),
]);

export function isJson(text: string, fileName: string): boolean {
  const isNamed = /\.(?:json|jsonl|ndjson)$/i.test(fileName);
  return /^\s*(?:\{\s*"|\[\s*[{\]])/.test(text) || (isNamed && /^[ \t]*[[{]/m.test(text));
}

/** Reads CSL-JSON items and `{id, text}` rows, in one array or a line each. */
export function readJson(text: string): Entry[] {
  let whole: unknown;
  try {
    whole = JSON.parse(text);
  } catch (error) {
    if (/^\s*\[\s*\{/.test(text) || !/^\{.*\}\s*$/m.test(text))
      throw new InputError(`not valid JSON: ${messageOf(error)}`);
    return text
      .split("\n")
      .flatMap((line, index) => (line.trim() ? [readLine(line, index + 1)] : []));
  }
  const items = Wrapper.safeParse(whole).data ?? [whole];
  return items.map((item, index) => entryOf(item, `record ${index + 1}`));
}

function readLine(line: string, number: number): Entry {
  try {
    return entryOf(JSON.parse(line), `line ${number}`);
  } catch {
    return new InputError(`line ${number}: not valid JSON`);
  }
}

function entryOf(item: unknown, place: string): Entry {
  if (typeof item !== "object" || item === null || Array.isArray(item))
    return new InputError(`${place}: not a JSON object`);
  if (!["text", "title", "abstract", "type", "DOI"].some((key) => key in item))
    return new InputError(`${place}: no "text", "title" or "abstract"`);
  try {
    return "text" in item ? rowFields(item) : cslFields(item);
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    return new InputError(`${place}: "${String(error.issues[0]?.path[0])}" is not text`);
  }
}
