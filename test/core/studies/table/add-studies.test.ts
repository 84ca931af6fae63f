import assert from "node:assert/strict";
import fc from "fast-check";
import { addStudies } from "../../../../src/core/studies/table/add-studies";
import { correctedStudies } from "../../../../src/core/studies/table/corrected-studies";
import { applyEdit, type Edit } from "../../../../src/core/studies/table/edits";
import { claims, type Result, study, tableOf } from "./invented";

const LDL: Result = ["Daily [tea] lowered {LDL} levels (by 5%).", "increase"];
const WEIGHT: Result = ["With [tea], {weight} and sleep did not change.", "decrease"];
const DOI = { doi: "10.0000/tea" };
const OLD = study("a", [LDL, WEIGHT], { ...DOI, pmid: "1" });
const EDITS: Edit[] = [
  { type: "correctRow", study: "a", row: 0, cells: { relation: "decrease" } },
  { type: "excludeRow", study: "a", row: 1, excluded: true },
  {
    type: "addRow",
    study: "a",
    cells: {
      exposure: "tea",
      outcome: "sleep",
      relation: "unclear",
      quote: OLD.findings[1]!.quote,
    },
  },
  { type: "correctStudy", study: "a", cells: { size: 40 } },
];
const TABLE = EDITS.reduce(applyEdit, tableOf(OLD));
const CLAIMS = ["tea decrease LDL", "tea unclear sleep"];

describe("importing into a corrected table", () => {
  it("changes nothing when the same export comes again", () =>
    assert.deepEqual(addStudies(TABLE, [OLD]), TABLE));

  it("follows a study from another database, with its abstract laid out differently", () => {
    const parts = ["RESULTS:", [LDL[0].replace(" levels", "\nlevels"), LDL[1]] as const, WEIGHT];
    const again = study("scopus-9", parts, { ...DOI, title: "Another title", year: 2020 });
    const table = addStudies(TABLE, [again]);
    const { id, text, size, pmid, year, findings } = correctedStudies(table)[0]!;
    assert.deepEqual(claims(table), CLAIMS);
    assert.deepEqual([id, text, size, pmid, year], ["a", again.text, 40, "1", 2020]);
    assert.deepEqual(findings[0]!.quote, again.findings[0]!.quote);
    assert.deepEqual(findings[0]!.outcome, again.findings[0]!.outcome);
  });

  it("applies to a newer model's rows, though it cuts and names them differently", () => {
    const ldl: Result = ["[Daily tea] lowered {LDL levels=LDL cholesterol} (by 5%).", "unclear"];
    const sleep: Result = ["With [tea], weight and {sleep} did not change.", "unclear"];
    const findings = [...study("a", [ldl, WEIGHT]).findings, study("a", [ldl, sleep]).findings[1]!];
    assert.deepEqual(claims(addStudies(TABLE, [{ ...OLD, findings }])), CLAIMS);
  });

  it("keeps the writer's rows whichever rows a newer model finds", () =>
    fc.assert(
      fc.property(fc.shuffledSubarray([...OLD.findings]), (findings) =>
        assert.deepEqual(claims(addStudies(TABLE, [{ ...OLD, findings }])).sort(), CLAIMS),
      ),
      { seed: 1, numRuns: 20 },
    ));

  it("shows a newer model's further rows", () => {
    const again = study("a", [LDL, WEIGHT, ["Also, [tea] raised {HDL}.", "increase"]], DOI);
    assert.deepEqual(
      claims(addStudies(TABLE, [again])).sort(),
      [...CLAIMS, "tea increase HDL"].sort(),
    );
  });

  for (const [name, parts] of Object.entries({
    "has no abstract": [],
    "has lost a quoted sentence": [LDL, "Nothing else was measured in these forty people."],
  })) {
    it(`keeps the abstract when the new record ${name}`, () =>
      assert.deepEqual(addStudies(TABLE, [study("b", parts, DOI)]), TABLE));
  }

  it("learns of a retraction, and an older export does not lift it", () => {
    const retracted = addStudies(TABLE, [study("b", [], { ...DOI, retracted: true })]);
    assert.deepEqual(claims(retracted), []);
    assert.deepEqual(claims(addStudies(retracted, [OLD])), []);
  });

  it("keeps apart different studies that share an id or a title", () => {
    const table = addStudies(TABLE, [study("a", [LDL], { doi: "10.0000/other" })]);
    assert.deepEqual(
      correctedStudies(table).map(({ id }) => id),
      ["a", "a#2"],
    );
    assert.equal(table.studies[0], TABLE.studies[0]);
  });

  it("knows pasted text again, with no title and another id", () => {
    const pasted = (id: string) => study(id, [LDL], { title: "" });
    assert.equal(addStudies(tableOf(pasted("1")), [pasted("2")]).studies.length, 1);
  });
});
