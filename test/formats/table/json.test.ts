import assert from "node:assert/strict";
import fc from "fast-check";
import { InputError } from "../../../src/core/input-error";
import { DESIGNS, RELATIONS } from "../../../src/core/studies/study";
import { applyEdit, type Edit } from "../../../src/core/studies/table/edits";
import type { Table } from "../../../src/core/studies/table/table";
import { parseTable, printTable } from "../../../src/formats/table/json";
import { study, tableOf } from "../../core/studies/table/invented";
import { damaged } from "../studies/damaged";

const A = study("a", [
  ["Daily [tea] lowered {LDL}.", "decrease"],
  ["Daily [tea] raised {HDL}.", "increase"],
]);
const TEXT = printTable(tableOf(A));

const text = fc
  .string({ unit: "binary", minLength: 1, maxLength: 8 })
  .filter((each) => !!each.trim());
const place = { study: fc.constant("a"), row: fc.nat(1) };
const cells = {
  exposure: text,
  outcome: text,
  effect: text,
  relation: fc.constantFrom(...RELATIONS),
};
const edit: fc.Arbitrary<Edit> = fc.oneof(
  fc.record({
    type: fc.constant("correctRow"),
    ...place,
    cells: fc.record(cells, { requiredKeys: [] }),
  }),
  fc.record({ type: fc.constant("excludeRow"), ...place, excluded: fc.boolean() }),
  fc.record({ type: fc.constant("restoreRow"), ...place }),
  fc.record({
    type: fc.constant("addRow"),
    ...place,
    cells: fc.record({ ...cells, quote: fc.constant(A.findings[0]!.quote) }),
  }),
  fc.record({
    type: fc.constant("correctStudy"),
    ...place,
    cells: fc.record({
      design: fc.constantFrom(...DESIGNS),
      size: fc.option(fc.nat()),
      population: fc.option(text),
    }),
  }),
  fc.record({
    type: fc.constant("rename"),
    renaming: fc.record({ concept: text, to: text }, { noNullPrototype: true }),
  }),
);

describe("*.studies.json", () => {
  it("gives back any corrected table, and prints it the same again", () =>
    fc.assert(
      fc.property(text, fc.array(edit), (title, edits) => {
        const table = edits.reduce(applyEdit, tableOf({ ...A, title }));
        const printed = printTable(table);
        assert.deepEqual(parseTable(printed), table);
        assert.equal(printTable(parseTable(printed)), printed);
      }),
      { seed: 1, numRuns: 60 },
    ));

  it("has a line for each relation", () =>
    assert.equal(TEXT.split("\n").filter((line) => /"exposure".*"quote"/.test(line)).length, 2));

  it("reads a byte order mark and Windows line ends", () =>
    assert.deepEqual(parseTable(`\uFEFF${TEXT.replaceAll("\n", "\r\n")}`), tableOf(A)));

  it("reads a damaged file as a table that can be saved, or refuses it in one line", () =>
    fc.assert(
      fc.property(damaged(TEXT), (content) => {
        let table: Table;
        try {
          table = parseTable(content);
        } catch (error) {
          return assert.ok(error instanceof InputError && !error.message.includes("\n"));
        }
        assert.deepEqual(parseTable(printTable(table)), table);
      }),
      { seed: 1, numRuns: 300 },
    ));

  const REFUSED: [string, string, RegExp][] = [
    ["a newer version", '{"version": 2, "anything": true}', /version 2.*Update Sourcebound/],
    ["a file cut short", TEXT.slice(0, 200), /damaged/],
    ["a merge conflict", `<<<<<<< HEAD\n${TEXT}`, /merge conflict/],
    ["endless nesting", "[".repeat(100_000), /nested too deeply/],
    ["other JSON", "[]", /not a study table/],
    [
      "an unknown relation",
      TEXT.replace("decrease", "cure"),
      /studies\[0\]\.read\.findings\[0\]\.relation/,
    ],
    [
      "a misspelt correction",
      TEXT.replace('"read"', '"corrections": {"exclude": true}, "read"'),
      /"exclude"/,
    ],
    ["a repeated id", printTable(tableOf(A, A)), /same id/],
  ];
  for (const [name, content, cause] of REFUSED) {
    it(`refuses ${name}, in one line`, () =>
      assert.throws(
        () => parseTable(content),
        (error) =>
          error instanceof InputError && cause.test(error.message) && !/\n/.test(error.message),
      ));
  }
});
