import assert from "node:assert/strict";
import { conflictOf, type Claim, type Conflict } from "../../../src/core/studies/conflict";

describe("a study that found an improvement", () => {
  const cases: [outcome: string, other: Claim, conflict?: Conflict][] = [
    ["pain", { relation: "increase" }, "opposite"],
    ["pain", { relation: "decrease" }],
    ["pain", { relation: "unclear" }, "partial"],
    ["pain", { relation: "unclear", trend: "decrease" }],
    ["quality of life", { relation: "decrease" }, "opposite"],
    ["quality of life", { relation: "unclear", trend: "increase" }],
    ["quality of life", { relation: "unclear", trend: "decrease" }, "partial"],
    ["glucose tolerance", { relation: "increase" }],
    ["glucose intolerance", { relation: "increase" }, "opposite"],
    ["endothelial dysfunction", { relation: "decrease" }],
    ["pain-free days", { relation: "increase" }],
    ["body weight", { relation: "increase" }],
    ["body weight", { relation: "unclear" }, "partial"],
  ];
  for (const [outcome, other, conflict] of cases)
    it(`in ${outcome} is in ${conflict ?? "no"} conflict with ${Object.values(other).join(", ")}`, () =>
      assert.equal(conflictOf(outcome, [[{ relation: "control" }], [other]]), conflict));
});
