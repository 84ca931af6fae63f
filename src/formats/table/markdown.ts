import type { Study } from "../../core/studies/study";
import { DESIGN_LABELS, relationLabel } from "../../core/studies/table/labels";
import { type Columns, linesOf, onOneLine } from "./lines";

/** A table with a line for each relation. */
export function toMarkdown(studies: readonly Study[]): string {
  const cells = Object.values(COLUMNS);
  return [
    Object.keys(COLUMNS),
    cells.map(() => "---"),
    ...linesOf(studies).map((line) => cells.map((cell) => escapeMarkdown(`${cell(line) ?? ""}`))),
  ]
    .map((line) => `| ${line.join(" | ")} |\n`)
    .join("");
}

/** One line that shows as it is, with no markup, HTML, maths or citation taking effect. */
export function escapeMarkdown(text: string): string {
  return onOneLine(text).replace(/[\\`*_[\]<>|~&$@^]/g, "\\$&");
}

const COLUMNS: Columns = {
  Study: ({ study }) => study.title || study.id,
  Year: ({ study }) => study.year,
  Design: ({ study }) => DESIGN_LABELS[study.design],
  Population: ({ study }) => study.population?.name,
  Size: ({ study }) => study.size,
  Exposure: ({ finding }) => finding?.exposure.name,
  Relation: ({ finding }) => finding && relationLabel(finding),
  Outcome: ({ finding }) => finding?.outcome.name,
  Effect: ({ finding }) => finding?.effect,
  Quote: ({ finding, note }) => (note ? `(${note})` : finding?.quote.text),
};
