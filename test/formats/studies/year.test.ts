import assert from "node:assert/strict";
import { yearOf } from "../../../src/formats/studies/year";

describe("a study's year", () => {
  const DATES = {
    "2021 Mar 15": 2021,
    "15/03/2021": 2021,
    "3/15/21": 2021,
    "3/15/21 0:00": 2021,
    "15.03.21": 2021,
    "15-Mar-21": 2021,
    "15 March 21": 2021,
    "Mar-98": 1998,
    "Mar 15": undefined,
    "15-Mar": undefined,
    "in press": undefined,
  };
  for (const [date, year] of Object.entries(DATES))
    it(`is ${year ?? "unknown"} in "${date}"`, () => assert.equal(yearOf(date), year));
});
