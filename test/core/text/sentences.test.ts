import assert from "node:assert/strict";
import fc from "fast-check";
import { splitSentences } from "../../../src/core/text/sentences";

describe("splitSentences", () => {
  // A bar marks each boundary.
  const texts = {
    abbreviations: "Dr. Amin et al. agree. |See Fig. 2 for the wall, which is 25 ft. high.",
    initials: "The U.S. Senate met B.B. King in the U.S. |It was raining.",
    quotations: '"Stop!" she said. |He said "I cannot." |Nobody moved.',
    "curly quotation marks":
      "It cost £ 5.  |“Yes,” he said of the U.S. “Star Wars” plan in the U.S. |‘It failed.’",
    "spaced punctuation": "He was pulled aside . |Six tubs were removed .",
    "a dot inside a word": "It runs on Node.js and costs $3.50 a month. |That is all.",
    "a statistic at the end": "Weight fell (p < 0.05). |LDL rose [3]. |HDL did not.",
    "a letter at the end": "They took vitamin D. |Vitamin C went to group B. |Mary K. Lee led it.",
    "short forms of science":
      "Lactobacillus spp. increased by approx. 20% after i.p. LPS. |So did Bacillus spp. |The rest fell.",
    "a lost space": "It was safe in mice.|Conclusions: See www.Example.com for more.",
    "highlights without full stops": "Council approves the bridge\n|Work begins in June",
    "long highlights, of which the last has a full stop":
      "Council approves the money for the bridge after a long debate\n|Mayor Whitlock expects the work to begin early next summer\n|Traders object.",
    "wrapped prose":
      "The council approved the money after a long debate led by Mayor\r\nDana Whitlock. |It was late.",
    "a short first sentence": "It cost 5. |He met Ann. |She left.",
    "a title or label at the start":
      "Det. Amin left.\n\n|Table 1. Costs by year.\n\n|1. It opened.",
    "a line that wraps after a short form":
      "The money for the bridge was approved after a long debate by Dr.\nAmin and by the engineers, who had come to see it from the U.K.\noffice. |It was late.",
    "a narrow column":
      "The council approved the money after a\nlong debate that was led by Mayor Dana\nWhitlock. |It was late.",
    "a title": "Bridge report\n|The bridge is safe.",
    paragraphs: "no full stop\n\n|in either",
  };
  for (const [name, marked] of Object.entries(texts)) {
    it(`reads ${name}`, () => {
      const found = splitSentences(marked.replaceAll("|", "")).map(({ text }) => text);
      assert.deepEqual(
        found,
        marked.split("|").map((text) => text.trim()),
      );
    });
  }

  it("reads an endless line in parts", () => {
    for (const text of ["word ".repeat(2000).trim(), "x".repeat(5000)]) {
      const parts = splitSentences(text);
      assert.ok(parts.every((part) => part.text.length <= 600));
      assert.equal(parts.map((part) => part.text).join(text.includes(" ") ? " " : ""), text);
    }
  });

  it("gives ordered spans that lose no letter", () => {
    const piece = fc.constantFrom(
      ...'Dr. U.S. It a.B 3.5 🌉 𝒜 é ! ? . " ) <br> - word Word'.split(" "),
      " ",
      " ",
      "\n",
      "\r\n",
      "\n\n",
      "\f",
      "\u2028",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const text = pieces.join("");
        const spans = splitSentences(text);
        const letters = (value) => value.replace(/[^\p{L}\p{N}]/gu, "");
        assert.ok(
          spans.every(
            (s, at) =>
              s.text === text.slice(s.start, s.end) && s.start >= (spans[at - 1]?.end ?? 0),
          ),
        );
        assert.equal(letters(spans.map((span) => span.text).join("")), letters(text));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
