import type { Relation, Study } from "../core/studies/study";
import {
  DESIGN_LABELS,
  noEvidence,
  noRows,
  relationLabel,
  shortName,
} from "../core/studies/table/labels";
import { oneLine } from "./exit";

const HEADER = ["EXPOSURE", "RELATION", "OUTCOME", "EFFECT"];
const WIDEST_COLUMN = 36;
const NARROWEST_COLUMN = 10;
const GAP = "  ";

/** A table for a terminal: a heading for each study, then its relations in columns that all studies share. */
export function* describeStudies(studies: readonly Study[], lineWidth: number): Generator<string> {
  const rows = studies.flatMap((study) => study.findings.map(cellsOf));
  const room = Math.floor(lineWidth / HEADER.length) - GAP.length - 1;
  const widest = Math.max(NARROWEST_COLUMN, Math.min(WIDEST_COLUMN, room));
  const widths = HEADER.map((name, column) =>
    Math.min(
      widest,
      rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), name.length),
    ),
  );
  if (rows.length > 0) yield `${printRow(HEADER, widths)}\n`;
  for (const study of studies) {
    const relations = study.findings.map((finding) => printRow(cellsOf(finding), widths));
    yield `${heading(study)}${relations.join("") || `${GAP}(${noRows(study)})\n`}\n`;
  }
  yield `${totals(studies, rows.length)}\n`;
}

function heading(study: Study): string {
  const { title, id, design, size, population, duration, year } = study;
  const details = [
    [study.authors && shortName(study), year].filter(Boolean).join(" "),
    design !== "unknown" && DESIGN_LABELS[design],
    population?.name,
    size && `n = ${size}`,
    duration,
  ].filter(Boolean);
  const lines = [title ? `${title} [${id}]` : `[${id}]`, details.join(", ")];
  return lines.map((line) => line && `${oneLine(line)}\n`).join("");
}

function cellsOf(finding: Relation): string[] {
  const { exposure, outcome, effect = "" } = finding;
  return [exposure.name, relationLabel(finding), outcome.name, effect].map(oneLine);
}

/** A long cell goes on in the lines below, so that nothing is cut. */
function printRow(cells: readonly string[], widths: readonly number[]): string {
  const wrapped = widths.map(
    (width, column): string[] =>
      cells[column]?.match(new RegExp(`\\S(?:.{0,${width - 1}}(?= |$)|.{${width - 1}})`, "gu")) ??
      [],
  );
  return Array.from({ length: Math.max(...wrapped.map((lines) => lines.length)) }, (_, line) => {
    const padded = widths.map(
      (width, column) => GAP + (wrapped[column]?.[line] ?? "").padEnd(width),
    );
    return `${padded.join("").trimEnd()}\n`;
  }).join("");
}

function totals(studies: readonly Study[], relations: number): string {
  const without = (reason: string): number =>
    studies.filter((study) => noEvidence(study) === reason).length;
  const [retracted, empty] = [without("retracted"), without("no abstract")];
  return [
    `${studies.length} ${studies.length === 1 ? "study" : "studies"}`,
    `${relations} ${relations === 1 ? "relation" : "relations"}`,
    ...(retracted ? [`${retracted} retracted`] : []),
    ...(empty ? [`${empty} with no abstract`] : []),
  ].join(", ");
}
