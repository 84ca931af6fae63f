import assert from "node:assert/strict";
import fc from "fast-check";
import { modelWords } from "../../../../src/core/studies/extract/model-words";
import { whole } from "../../../../src/core/text/span";

const read = (text: string): string =>
  modelWords(whole(text))
    .map((word) => word.text + (["", "", "", "↑", "↓"][word.feature] ?? ""))
    .join(" ");

describe("a sentence as the extractor reads it", () => {
  const cases: [string, string][] = [
    ["p < 0.001", "significant"],
    ["P=.31", "insignificant"],
    ["p > 0.05", "insignificant"],
    ["p = 0,35", "insignificant"],
    ["p=0·02", "significant"],
    ["P for trend = 0.004", "significant"],
    ["P for interaction = 0.4", ""],
    ["HR 0.82, 95% CI 0.71-0.94, p = 0.003", "lower , significant ,"],
    ["odds ratio [OR] = 1.54; 95% confidence interval [CI], 1.18 to 2.02", "higher ; significant"],
    ["RR 0.9 (0.7, 1.2)", "lower insignificant"],
    ["(HR 0.79; 0.68, 0.92)", "( lower ; significant )"],
    ["95% CI −0.5 to −0.1", "significant"],
    ["95% CI -0.2 to 0.4", "insignificant"],
    ["a mean with 95% CI 4.5-6.3", "a mean with"],
    ["total cholesterol (TC) fell", "total cholesterol fell"],
    ["5.2 ± 1.1 vs 7.9 ± 2.0 in group 1", "5↓ vs 7↑ in group 1"],
    ["19% (n = 4) and 7% (n = 9)", "19↑ % ( n = 4 ) and 7↓ % ( n = 9 )"],
  ];
  for (const [text, expected] of cases) it(text, () => assert.equal(read(text), expected));

  it("keeps every word in order and inside the sentence", () => {
    const piece = fc.constantFrom(
      "p",
      "<",
      "=",
      "0.05",
      "HR",
      "(",
      ")",
      "95% CI",
      "-",
      "1.2",
      " ",
      "LDL",
      "±",
      ",",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const text = pieces.join("");
        const words = modelWords(whole(text));
        return words.every(
          ({ start, end }, at) =>
            start >= (words[at - 1]?.start ?? 0) && start < end && end <= text.length,
        );
      }),
      { seed: 1 },
    );
  });
});
