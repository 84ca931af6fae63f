import { edited, whole, type Range } from "../../core/text/span";
import { tableText } from "../blocks";
import type { Table } from "../rows";
import { plainLines } from "../utf8";
import type { SourceText } from "./parse-source";

export type PlacedTable = Table & Range;

/** A text whose markup is blanked. A row cannot be given its heads in place, so a text with tables becomes a copy. */
export function inPlace(masked: string, tables: readonly PlacedTable[]): SourceText {
  if (tables.length === 0) return { text: masked, extracted: false };
  const edits = tables.map((table) => ({
    ...table,
    text: `\n\n${tableText(table)}\n\n`,
  }));
  const text = plainLines(edited(whole(masked), edits).text)
    .replace(/[ \t]+/g, " ")
    .replace(/^ | $| (?=[,.;:](?!\d))/gm, "")
    .replace(/\n{3,}/g, "\n\n");
  return { text: text.trim(), extracted: true };
}
