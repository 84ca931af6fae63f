import assert from "node:assert/strict";
import { InputError } from "../../../../src/core/input-error";
import { correctedStudies } from "../../../../src/core/studies/table/corrected-studies";
import { applyEdit, type Edit } from "../../../../src/core/studies/table/edits";
import type { Table } from "../../../../src/core/studies/table/table";
import { claims, study, tableOf } from "./invented";

const A = study(
  "a",
  [
    ["In 40 older adults, [tea] lowered {LDL-C=LDL}.", "decrease", { effect: "p = 0.01" }],
    ["With [tea], {weight} and sleep did not change.", "unclear", { trend: "decrease" }],
  ],
  { size: 4, year: 2020 },
);
const B = study("b", [["Daily [matcha] lowered {oxidized LDL=LDL}.", "decrease"]]);
const TABLE = tableOf(A, B);
const after = (...edits: Edit[]): Table => edits.reduce(applyEdit, TABLE);
const first = (table: Table) => correctedStudies(table)[0]!;
const rename = (concept: string, to: string, spelling?: string): Edit => ({
  type: "rename",
  renaming: { concept, to, spelling },
});

describe("correcting the table", () => {
  it("changes one cell and keeps the rest of the row", () => {
    const table = after({
      type: "correctRow",
      study: "a",
      row: 0,
      cells: { relation: "increase" },
    });
    assert.deepEqual(first(table).findings, [
      { ...A.findings[0], relation: "increase", confidence: 1 },
      A.findings[1],
    ]);
    assert.equal(table.studies[0]!.read, A);
    assert.equal(table.studies[1], TABLE.studies[1]);
  });

  it("drops the trend of a result that is no longer unclear", () => {
    const table = after({
      type: "correctRow",
      study: "a",
      row: 1,
      cells: { relation: "decrease" },
    });
    assert.equal(first(table).findings[1]!.trend, undefined);
  });

  it("corrects and blanks a study's cells", () => {
    const cells = {
      design: "observational",
      size: 40,
      year: null,
      population: "Older adults",
    } as const;
    const { design, size, year, population } = first(
      after({ type: "correctStudy", study: "a", cells }),
    );
    assert.deepEqual([design, size, year], ["observational", 40, undefined]);
    assert.equal(A.text.slice(population!.start, population!.end), "older adults");
  });

  it("adds a row under the concepts that the table has, whatever their case", () => {
    const cells = { exposure: "TEA", outcome: "sleep", relation: "unclear" } as const;
    const quote = A.findings[1]!.quote;
    const added = first(after({ type: "addRow", study: "a", cells: { ...cells, quote } }))
      .findings[2]!;
    assert.deepEqual(added.exposure, A.findings[1]!.exposure);
    assert.equal(A.text.slice(added.outcome.start, added.outcome.end), "sleep");
  });

  it("leaves out excluded rows and studies", () => {
    const table = after(
      { type: "excludeRow", study: "a", row: 0, excluded: true },
      { type: "excludeStudy", study: "b", excluded: true },
    );
    assert.deepEqual(claims(table), ["tea unclear weight"]);
    assert.equal(correctedStudies(table).length, 1);
  });

  it("leaves no trace of corrections that are taken back", () => {
    const table = after(
      { type: "correctRow", study: "a", row: 0, cells: { effect: "" } },
      { type: "excludeRow", study: "a", row: 1, excluded: true },
      { type: "correctStudy", study: "a", cells: { size: 40 } },
      { type: "excludeStudy", study: "b", excluded: true },
      rename("matcha", "tea"),
      { type: "restoreRow", study: "a", row: 0 },
      { type: "excludeRow", study: "a", row: 1, excluded: false },
      { type: "restoreStudy", study: "a" },
      { type: "excludeStudy", study: "b", excluded: false },
      { type: "dropRenaming", index: 0 },
    );
    assert.deepEqual(table, TABLE);
  });

  it("merges concepts, and splits a spelling off", () =>
    assert.deepEqual(
      claims(after(rename("matcha", "tea"), rename("LDL", "ox-LDL", "oxidized ldl"))),
      ["tea decrease LDL", "tea unclear weight", "tea decrease ox-LDL"],
    ));

  it("follows a merge that is merged back", () =>
    assert.ok(
      claims(after(rename("matcha", "tea"), rename("tea", "matcha"))).every((claim) =>
        claim.startsWith("matcha"),
      ),
    ));

  it("lists a retracted study, and counts none of its rows", () => {
    const table = tableOf({ ...A, retracted: true });
    assert.deepEqual(first(table).findings, []);
  });

  it("refuses a row with no outcome, and a study that is gone", () => {
    assert.throws(
      () => after({ type: "correctRow", study: "a", row: 0, cells: { outcome: " " } }),
      InputError,
    );
    assert.throws(() => after({ type: "excludeStudy", study: "z", excluded: true }), InputError);
  });
});
