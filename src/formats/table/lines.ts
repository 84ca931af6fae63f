import type { Relation, Study } from "../../core/studies/study";
import { noRows } from "../../core/studies/table/labels";

/** One line of an export. A study with no results has one too, so that none goes missing. */
export interface Line {
  readonly study: Study;
  readonly finding?: Relation;
  readonly note?: string;
}

export function linesOf(studies: readonly Study[]): Line[] {
  return studies.flatMap((study): Line[] =>
    study.findings.length > 0
      ? study.findings.map((finding) => ({ study, finding }))
      : [{ study, note: noRows(study) }],
  );
}

/** With no control character, which a terminal would obey. */
export function onOneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

export type Columns = Readonly<Record<string, (line: Line) => string | number | undefined>>;
