import assert from "node:assert/strict";
import { locate } from "../../../../src/core/studies/table/locate";

const LONG = Array.from({ length: 20_000 }, (_, at) => `word${at}`).join(" ");

/** Brackets mark what is found. */
const CASES: [what: string, wanted: string, marked: string][] = [
  ["another case and spacing", "green tea", "Daily [GREEN\n Tea]."],
  ["words that are joined", "LDL-C", "Mean [LDLC] fell."],
  ["closing marks if it has any", "Tea helped.", "No. [Tea helped!”] Yes."],
  ["whole words only", "tea", "Steam, teas and [tea]."],
  ["a start after a false one", "tea tea jam", "tea [tea tea jam]"],
  ["a micro sign for a mu", "5 \u03BCg", "With [5 \u00B5g] daily."],
  ["no number in a parted one", "15", "By 1.5 mm."],
  ["nothing for no words", "...", "Tea..."],
  ["a passage of any length", LONG, `Tea. [${LONG}]`],
];

describe("locating a passage", () => {
  for (const [what, wanted, marked] of CASES)
    it(`finds ${what}`, () => {
      const text = marked.replace(/[[\]]/g, "");
      const found = locate(wanted, { start: 7, end: 7 + text.length, text });
      const match = /\[(.*)\]/s.exec(marked);
      const expected = match && {
        start: 7 + match.index,
        end: 7 + match.index + match[1]!.length,
        text: match[1],
      };
      assert.deepEqual(found, expected ?? undefined);
    });
});
