import assert from "node:assert/strict";
import type { Design, Relation } from "../../../../src/core/studies/study";
import { overview } from "../../../../src/core/studies/table/overview";
import { type Result, study } from "./invented";

const result = (relation: Relation["relation"], trend?: Relation["trend"]): Result => [
  "On [tea] and {weight}.",
  relation,
  { trend },
];
const [UP, DOWN, UNCLEAR] = [result("increase"), result("decrease"), result("unclear")];
const pairOf = (...studies: [Design, ...Result[]][]) =>
  overview(studies.map(([design, ...parts], id) => study(String(id), parts, { design })))[0]!;
const trial = (...results: Result[]): [Design, ...Result[]] => ["randomized-trial", ...results];

describe("the overview", () => {
  it("counts studies, not sentences, and keeps animals and reviews apart", () => {
    const { studies, counts } = pairOf(
      trial(DOWN, DOWN, DOWN),
      ["observational", DOWN],
      ["animal", UP],
      ["systematic-review", UNCLEAR],
      trial(DOWN, UNCLEAR),
    );
    assert.equal(studies, 5);
    assert.deepEqual(counts.human, { increase: 0, decrease: 2, unclear: 0, mixed: 1, other: 0 });
    assert.deepEqual([counts.laboratory.increase, counts.review.unclear], [1, 1]);
  });

  const CONFLICTS: [string, [Design, ...Result[]][], string?][] = [
    ["opposite results", [trial(UP), trial(DOWN)], "opposite"],
    ["an effect beside no clear change", [trial(DOWN), trial(UNCLEAR)], "partial"],
    ["a trend the same way", [trial(DOWN), trial(result("unclear", "decrease"))]],
    ["a trend the other way", [trial(DOWN), trial(result("unclear", "increase"))], "partial"],
    ["animals against people", [trial(DOWN), ["animal", UP]]],
    ["one study's own mixed results", [trial(UP, DOWN), ["review", UP]]],
  ];
  for (const [name, studies, conflict] of CONFLICTS) {
    it(`sees ${conflict ? "a" : "no"} conflict in ${name}`, () =>
      assert.equal(pairOf(...studies).conflict, conflict));
  }

  it("puts the most studied pair first", () => {
    const sleep: Result = ["On [tea] and {sleep}.", "increase"];
    const pairs = overview([study("a", [UP, sleep]), study("b", [sleep])]);
    assert.deepEqual(
      pairs.map(({ outcome }) => outcome),
      ["sleep", "weight"],
    );
  });
});
