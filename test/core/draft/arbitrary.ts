import fc from "fast-check";
import { DESIGNS, RELATIONS, type Study } from "../../../src/core/studies/study";
import { mention, trial, type Row } from "./invented";

const EXPOSURES = [
  "garlic",
  "garlic powder",
  "raw garlic",
  "fried garlic",
  "garlic with L. casei",
  "sodium reduced garlic",
  "garlic diet",
  "n-3 rich garlic cloves",
  "garlic [*aged*], <b>",
];
const OUTCOMES = [
  "blood pressure",
  "systolic blood pressure",
  "diastolic blood pressure",
  "pain",
  "duration of colds",
  "mortality",
  "head and neck cancer",
  "increase in weight",
  "time in range",
  "IL-6 (p. 2)",
  "risk of falls",
  "nausea, vomiting",
];
const PEOPLE = [
  undefined,
  "women",
  "overweight, older men",
  "patients who reported that they smoked",
  "rats",
  "U.S. adults",
];

const row: fc.Arbitrary<Row> = fc.tuple(
  fc.constantFrom(...EXPOSURES),
  fc.constantFrom(...RELATIONS),
  fc.constantFrom(...OUTCOMES),
  fc.constantFrom({}, {}, {}, { trend: "decrease" } as const, { comparator: mention("fish oil") }),
);

/** Tables whose names are chosen to confuse a reader of sentences. */
export const awkwardStudies: fc.Arbitrary<Study[]> = fc
  .array(
    fc.record({
      rows: fc.array(row, { minLength: 1, maxLength: 8 }),
      design: fc.constantFrom(...DESIGNS.filter((design) => design !== "protocol")),
      who: fc.constantFrom(...PEOPLE),
      size: fc.constantFrom(undefined, 24, 1200),
    }),
    { minLength: 1, maxLength: 12 },
  )
  .map((all) => all.map(({ rows, ...more }, at) => trial(`s${at}`, rows, more)));

const nestedRow: fc.Arbitrary<Row> = fc.tuple(
  fc.constantFrom("garlic", "garlic", "garlic", "raw garlic", "fried garlic"),
  fc.constantFrom("decrease", "decrease", "increase", "unclear"),
  fc
    .constantFrom("", "diastolic ", "systolic ", "24-hour ", "24-hour diastolic ")
    .map((kind) => `${kind}blood pressure`),
);

/** Three batches of trials whose names are kinds of one another. */
export const nestedStudies: fc.Arbitrary<Study[][]> = fc
  .array(fc.array(nestedRow, { minLength: 1, maxLength: 3 }), { minLength: 3, maxLength: 3 })
  .map((batches) =>
    batches.map((rows, batch) => rows.map((one, at) => trial(`s${batch}${at}`, [one]))),
  );
