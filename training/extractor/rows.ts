import { join } from "node:path";
import type { Span } from "../../src/core/text/span";
import { readRows } from "../data";

export interface Entity extends Span {
  readonly id?: string;
  readonly type: string;
}

/** A row of one of the public health sets. Each set has only some of the fields. */
export interface Row {
  readonly id: string;
  readonly split: string;
  readonly text: string;
  readonly pmid?: string;
  readonly label?: string;
  readonly part?: string;
  readonly food_part?: string | null;
  readonly source?: string;
  readonly also_in?: readonly string[];
  readonly mesh?: readonly string[];
  readonly entities: readonly Entity[];
  readonly relations: readonly { type: string; head: string; tail: string; factuality?: string }[];
}

const MEASURED_SETS = [
  "dimb_re",
  "evidence_inference",
  "foodatlas",
  "ppr",
  "study_type",
  "dfi",
  "mancon",
];

export function healthRows(data: string, name: string): Row[] {
  return readRows<Row>(join(data, "health", `${name}.jsonl.gz`));
}

/** A fifth of pico_corpus is kept for the benchmark. */
export function isHeldOut({ pmid }: Row): boolean {
  return Number(pmid) % 5 === 0;
}

/** Gives a set's rows, without any article that is measured on in any set. */
export function trainingRows(data: string): (name: string) => Row[] {
  const measured = new Set(
    [
      ...MEASURED_SETS.flatMap((name) =>
        healthRows(data, name).filter(({ split }) => split !== "train" || name === "dfi"),
      ),
      ...healthRows(data, "pico_corpus").filter(isHeldOut),
    ].flatMap(({ pmid, text }) => (pmid ? [pmid, text] : [text])),
  );
  return (name) =>
    healthRows(data, name).filter(
      ({ split, pmid, text, also_in: elsewhere = [] }) =>
        split !== "dev" &&
        !elsewhere.some((place) => /:dev$|^dfi/.test(place)) &&
        !measured.has(pmid ?? text) &&
        !measured.has(text) &&
        // The sets count code points, which differ from string offsets only past this plane.
        !/[\u{10000}-\u{10ffff}]/u.test(text),
    );
}
