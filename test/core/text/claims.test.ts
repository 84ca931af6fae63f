import assert from "node:assert/strict";
import fc from "fast-check";
import { findClaims, type Markup } from "../../../src/core/text/claims";
import { mayBeEnglish } from "../../../src/core/text/language";

const claims = (text: string, markup: Markup = "markdown") =>
  findClaims(text, markup).map((claim) =>
    claim.text.replace(/\s+/g, " ").replace(/ ([.,])/g, "$1"),
  );

describe("findClaims", () => {
  const cases: [string, string, string[]][] = [
    [
      "emphasis and links",
      "It cost **$3m** at [the docks](http://x.org/2031).",
      ["It cost $3m at the docks."],
    ],
    ["front matter", "---\r\nsources: a.txt\r\n---\r\nIt opened.", ["It opened."]],
    [
      "front matter after a byte order mark",
      "\uFEFF---\nyear: 2031\n---\nIt opened.",
      ["It opened."],
    ],
    ["code", "Run `x = 7` once.\n\n```\nid = 9\n```\n\n    let a = 1;", ["Run once."]],
    ["maths", "The slope $\\beta_1$ was 0.4.\n\n$$\nx^2\n$$", ["The slope was 0.4."]],
    ["two prices", "It rose from $3 to $4, or $5-$6.", ["It rose from $3 to $4, or $5-$6."]],
    [
      "citation marks",
      "It fell [1, 2] fast [@li2020, p. 3] (Li et al., 2020).[^4]\n\n[^4]: Page 9.",
      ["It fell fast."],
    ],
    ["a lead-in", "Sure! Here is a summary in 20 words:\n\nIt opened.", ["It opened."]],
    ["a lead-in on the same line", "**TL;DR:** It opened in 1974.", ["It opened in 1974."]],
    ["a sign-off", "It opened. Let me know if you need more. (Word count: 9)", ["It opened."]],
    [
      "headings and labels",
      "# Summary\n\n**Key findings**\n\nCosts:\n\n1. it opened\n2. it shut",
      ["it opened", "it shut"],
    ],
    ["a heading that claims something", "# Council approves $5m", ["Council approves $5m"]],
    ["a reference list", "It opened.\n\n## References\n\n1. Li J. Bridges. 2020.", ["It opened."]],
    [
      "a table",
      "| Item | Cost |\n|---|---|\n| deck | $2m |\n| piers | $1m |",
      ["| deck | $2m |", "| piers | $1m |"],
    ],
    ["HTML", '<div class="a">\nIt opened. <!-- in 2031 -->\n</div>', ["It opened."]],
    ["emoji", "🌉 It opened 🎉.", ["It opened."]],
    ["an indented paragraph", "    The bridge opened in 1974.", ["The bridge opened in 1974."]],
    [
      "a sentence about a summary",
      "The summary judgment came on 3 May.",
      ["The summary judgment came on 3 May."],
    ],
    [
      "quotations that open with backticks",
      "He was `sad' and then `glad'.",
      ["He was `sad' and then `glad'."],
    ],
  ];
  for (const [name, text, expected] of cases)
    it(`reads ${name}`, () => assert.deepEqual(claims(text), expected));

  it("finds no code in plain text", () =>
    assert.deepEqual(claims("It is `very` old.", "plain"), ["It is `very` old."]));

  it("only ever blanks characters, so offsets hold", () => {
    const piece = fc.constantFrom(
      ..."** _ # - > ` [ ](u) $ 🌉 <b> \\ &amp; Word 12 . :".split(" "),
      " ",
      " ",
      "\n",
      "\r\n",
      "\n\n",
      "\t",
      "\uFEFF",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const text = pieces.join("");
        for (const claim of findClaims(text, "markdown")) {
          assert.equal(claim.text.length, claim.end - claim.start);
          assert.ok(
            claim.text
              .split("")
              .every((char, at) => char === " " || char === text[claim.start + at]),
          );
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("mayBeEnglish", () => {
  const cases: [string, boolean][] = [
    ["The council approved the money for the bridge after a long debate.", true],
    ["Revenue up 12%; margins stable; headcount flat; guidance raised; dividend unchanged", true],
    ["Der Stadtrat hat das Geld für die Brücke nach einer langen Debatte bewilligt.", false],
    ["El ayuntamiento aprobó el dinero para el puente tras un largo debate.", false],
    ["Le conseil municipal a approuvé le financement du pont après un long débat.", false],
    ["市议会经过长时间辩论后批准了修建桥梁的资金。", false],
  ];
  for (const [text, expected] of cases) it(text, () => assert.equal(mayBeEnglish(text), expected));
});
