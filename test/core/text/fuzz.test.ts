import assert from "node:assert/strict";
import fc from "fast-check";
import { findClaims } from "../../../src/core/text/claims";
import { indexNames, variantsIn } from "../../../src/core/text/names";
import { findQuotations } from "../../../src/core/text/quotations";
import { contains, whole } from "../../../src/core/text/span";
import { findValues } from "../../../src/core/text/values/find-values";
import { splitWords } from "../../../src/core/text/words";

const PIECES = [
  ...String.raw`<!-- --> <b> [ ] ]( ) [^ { } $ $$ % \ \\ \section{ \begin{tabular} \end{tabular} \"u * _ # > - |
    --- ~~~ " “ ” ' ‘ ’ ... . , : ! US United States Émile It word more than twenty May 5 pm 2019 3,000 kg 🌉 𝒜
    sourcebound-disable-line sourcebound-disable-next-line`.split(/\s+/),
  ..."`   \t\n\n\r\f\u00A0\u00AD\u0301\u2011\u2028\uFEFF\uD83C".split(""),
];
const texts = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom("", " ")), {
    maxLength: 40,
    size: "max",
  })
  .map((pieces) => pieces.flat().join(""));

describe("the text parsers, on any input", () => {
  for (const markup of ["markdown", "latex", "plain"] as const) {
    it(`give spans that lie in order inside ${markup}`, () =>
      fc.assert(
        fc.property(texts, (text) => {
          const claims = findClaims(text, markup);
          const quotations = findQuotations(claims, text);
          const names = indexNames(claims);
          claims.forEach((claim, at) => {
            assert.ok(contains(whole(text), claim) && claim.start >= (claims[at - 1]?.end ?? 0));
            assert.equal(claim.text.length, claim.end - claim.start);
            const words = splitWords(claim);
            for (const span of [
              ...words,
              ...findValues(claim, words),
              ...(quotations.get(claim) ?? []),
              ...variantsIn(claim, names).map(({ name }) => name),
            ]) {
              assert.ok(contains(claim, span) && span.start < span.end);
              assert.equal(
                span.text,
                claim.text.slice(span.start - claim.start, span.end - claim.start),
              );
            }
          });
        }),
        { seed: 1, numRuns: 300 },
      )).timeout(60_000);
  }

  const refused: [string, string, RegExp][] = [
    ["nested quotations", ">".repeat(100_000), /more than 40 deep/],
    ["nested lists", `${"1. - ".repeat(50_000)}It opened.`, /more than 40 deep/],
    [
      "nested brackets",
      "[".repeat(100_000) + "]".repeat(100_000),
      /5,000 lines and Markdown marks/,
    ],
    ["nested emphasis", "*a ".repeat(50_000) + " a*".repeat(50_000), /5,000 lines/],
    ["unclosed comments", "<!-- a ".repeat(50_000), /5,000 lines/],
  ];
  for (const [name, text, cause] of refused)
    it(`refuse endless ${name}`, () => assert.throws(() => findClaims(text, "markdown"), cause));

  it("take a long rule for no nesting, and an unclosed comment for no comment", () =>
    assert.deepEqual(
      findClaims(`${"- ".repeat(60)}\n\n<!-- It opened.`, "markdown").map(({ text }) => text),
      ["<!-- It opened."],
    ));
});
