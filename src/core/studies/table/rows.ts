import { overlaps } from "../../text/span";
import type { Mention, Relation } from "../study";
import type { Entry, RowCorrection } from "./table";

/** A relation of one study, before concepts are renamed. */
export interface Row {
  readonly finding: Relation;
  readonly correction?: RowCorrection;
}

/** The rows as read, each replaced by its correction, and then the rows that only the writer has. */
export function rowsOf({ read, corrections }: Entry): Row[] {
  const waiting = new Set(corrections?.rows);
  const claimed = new Map<number, RowCorrection>();
  for (const belongs of MATCHES) {
    for (const correction of waiting) {
      const index = read.findings.findIndex(
        (finding, at) => !claimed.has(at) && belongs(correction, finding),
      );
      if (index < 0) continue;
      claimed.set(index, correction);
      waiting.delete(correction);
    }
  }
  return [
    ...read.findings.map((finding, index) => {
      const correction = claimed.get(index);
      return { finding: correction?.written ?? finding, correction };
    }),
    ...[...waiting].flatMap((correction) => {
      const finding = correction.written ?? correction.read;
      return finding ? [{ finding, correction }] : [];
    }),
  ];
}

/** Surest first, so that a loose match never takes a row that another correction fits exactly. */
const MATCHES: readonly ((correction: RowCorrection, finding: Relation) => boolean)[] = [
  ({ read }, finding) => !!read && sameClaim(read, finding) && sameDetails(read, finding),
  ({ read }, finding) => !!read && samePair(read, finding, sameName),
  ({ written }, finding) => !!written && sameClaim(written, finding),
  ({ read }, finding) => !!read && samePair(read, finding, sameWords),
];

function sameClaim(a: Relation, b: Relation): boolean {
  return a.relation === b.relation && samePair(a, b, sameName);
}

function sameDetails(a: Relation, b: Relation): boolean {
  return (
    a.outcome.start === b.outcome.start &&
    a.exposure.start === b.exposure.start &&
    a.comparator?.name === b.comparator?.name &&
    a.effect === b.effect
  );
}

function samePair(a: Relation, b: Relation, same: (a: Mention, b: Mention) => boolean): boolean {
  return overlaps(a.quote, b.quote) && same(a.exposure, b.exposure) && same(a.outcome, b.outcome);
}

function sameName(a: Mention, b: Mention): boolean {
  return a.name === b.name;
}

/** Another model may cut a mention differently, or give it another name. */
function sameWords(a: Mention, b: Mention): boolean {
  return sameName(a, b) || a.text === b.text || (!a.inTitle === !b.inTitle && overlaps(a, b));
}
