import * as z from "zod";
import { InputError, messageOf } from "../../core/input-error";
import type { Table } from "../../core/studies/table/table";
import { parseJson } from "../json";
import { TABLE_SCHEMA } from "./schema";

export const TABLE_SUFFIX = ".studies.json";
const VERSION = TABLE_SCHEMA.shape.version.value;

/** Reads a `*.studies.json`. Throws an InputError if it is damaged or of a newer version. */
export function parseTable(text: string): Table {
  const data = dataOf(text);
  const version = z.object({ version: z.number() }).safeParse(data).data?.version;
  if (version === undefined)
    throw new InputError("This is not a study table: it has no version number.");
  if (version > VERSION) {
    throw new InputError(
      `The table has version ${version}, and this Sourcebound reads version ${VERSION}. Update Sourcebound to open it.`,
    );
  }
  const issue = TABLE_SCHEMA.safeParse(data).error?.issues[0];
  if (issue) {
    const place = z.core.toDotPath(issue.path) || "the top level";
    throw new InputError(`The table is damaged at ${place}: ${issue.message}.`);
  }
  // The schema's own copy would reorder the fields, and so the next diff would show every line.
  const { renamings, studies } = data as Table;
  return { renamings, studies };
}

/** JSON with a line for each field of a study, each relation and each correction. */
export function printTable({ renamings, studies }: Table): string {
  return `${print({ version: VERSION, renamings, studies }, 0)}\n`;
}

export function isTableFile(path: string): boolean {
  return path.toLowerCase().endsWith(TABLE_SUFFIX);
}

function dataOf(text: string): unknown {
  try {
    return parseJson(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    const cause = /^<{7} /m.test(text) ? "it has an unresolved merge conflict" : messageOf(error);
    throw new InputError(`The table is damaged: ${cause}.`);
  }
}

const DEPTH_OF_ROWS = 5;

function print(value: unknown, depth: number): string {
  if (typeof value !== "object" || value === null || depth === DEPTH_OF_ROWS) {
    return JSON.stringify(value);
  }
  const isList = Array.isArray(value);
  const indent = `\n${"  ".repeat(depth)}`;
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(
      ([key, item]) =>
        `${indent}  ${isList ? "" : `${JSON.stringify(key)}: `}${print(item, depth + 1)}`,
    );
  const body = lines.length > 0 ? lines.join(",") + indent : "";
  return isList ? `[${body}]` : `{${body}}`;
}
