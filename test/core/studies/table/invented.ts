/** Invented studies, for the tests of the table and the panel. */
import type { Mention, Relation, RelationKind, Study } from "../../../../src/core/studies/study";
import { correctedStudies } from "../../../../src/core/studies/table/corrected-studies";
import type { Table } from "../../../../src/core/studies/table/table";

/** A sentence with its exposure in [brackets] and its outcome in {braces}; `{LDL-C=LDL}` gives a name. */
export type Result = readonly [marked: string, relation: RelationKind, more?: Partial<Relation>];

/** A study whose abstract is `parts` in order. A plain string is a sentence with no result. */
export function study(id: string, parts: (string | Result)[], more: Partial<Study> = {}): Study {
  let text = "";
  const findings: Relation[] = [];
  for (const part of parts) {
    if (text) text += " ";
    const start = text.length;
    const mentions: Record<string, Mention> = {};
    for (const piece of (typeof part === "string" ? part : part[0]).split(/([[{].*?[\]}])/)) {
      const [, bracket, words = piece, name = words] = /^([[{])(.*?)(?:=(.*))?.$/.exec(piece) ?? [];
      const span = { start: text.length, end: text.length + words.length, text: words };
      if (bracket)
        mentions[bracket] = { ...span, name, type: bracket === "[" ? "food" : "condition" };
      text += words;
    }
    if (typeof part === "string") continue;
    const quote = { start, end: text.length, text: text.slice(start) };
    const [exposure, outcome] = [mentions["["]!, mentions["{"]!];
    findings.push({ exposure, outcome, relation: part[1], confidence: 0.9, quote, ...part[2] });
  }
  return { id, title: `Invented study ${id}`, text, design: "randomized-trial", findings, ...more };
}

export function tableOf(...studies: Study[]): Table {
  return { renamings: [], studies: studies.map((read) => ({ read })) };
}

/** Every row that counts, as "exposure relation outcome". */
export function claims(table: Table): string[] {
  return correctedStudies(table).flatMap(({ findings }) =>
    findings.map(
      ({ exposure, relation, outcome }) => `${exposure.name} ${relation} ${outcome.name}`,
    ),
  );
}
