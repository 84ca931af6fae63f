import assert from "node:assert/strict";
import { rowSentences } from "../../src/formats/rows";

const HEAD = "Bridge,Beams,Spans";
const FENWICK = "Bridge: Fenwick; Beams: 27; Spans: 3.";
const sentences = (...rows: string[]) =>
  rowSentences({ rows: [HEAD, ...rows].map((row) => row.split(",")), isData: true });

describe("a row with only its first cell filled", () => {
  it("is a record of its own in data", () => {
    assert.deepEqual(sentences("Medlar,,", "Fenwick,27,3"), ["Bridge: Medlar.", FENWICK]);
    assert.equal(sentences("Medlar,,", "Fenwick,27,3", "Quince,,")[1], FENWICK);
    assert.equal(sentences("Ash,1,1", "Medlar,,", "Elm,1,1", "Oak,,", "Fenwick,27,3")[4], FENWICK);
  });

  it("is a label in data that such rows part into groups", () =>
    assert.deepEqual(sentences("Coast,,", "Fenwick,27,3", "Inland,,", "Fenwick,27,3"), [
      "Coast.",
      `Coast – ${FENWICK}`,
      "Inland.",
      `Inland – ${FENWICK}`,
    ]));

  it("is a label in a typeset table", () => {
    const rows = [HEAD, "Coast,,", "Fenwick,27,3"].map((row) => row.split(","));
    assert.deepEqual(rowSentences({ rows }), ["Coast.", `Coast – ${FENWICK}`]);
  });
});
