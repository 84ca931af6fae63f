import assert from "node:assert/strict";
import { designOf } from "../../../../src/core/studies/extract/design";
import type { Extractor } from "../../../../src/core/studies/extract/extractor";
import { sentencesOf } from "../../../../src/core/studies/extract/sections";
import type { Design } from "../../../../src/core/studies/study";
import { loadExtractor } from "../../../../src/models/extractor";

describe("the parts and the design of an abstract", () => {
  let extractor: Extractor;
  before(async () => (extractor = await loadExtractor()));
  const roles = (text: string): string[] =>
    sentencesOf(text, false, extractor.roles).map(({ role }) => role);
  const parts = [
    "Hypertension is a major cause of stroke, and diet is known to play an important role.",
    "The aim of this study was to evaluate the effect of beetroot on blood pressure.",
    "Sixty adults were randomly assigned to beetroot or placebo for 8 weeks.",
    "Blood pressure was significantly lower in the beetroot group (p < 0.01).",
    "These findings suggest that beetroot may be a useful treatment.",
  ];
  const expected = ["background", "aim", "methods", "results", "conclusion"];

  it("tells the parts of an abstract without headings", () =>
    assert.deepEqual(roles(parts.join(" ")), expected));

  const layouts: Record<string, (heading: string, text: string) => string> = {
    "with colons": (heading, text) => `${heading}: ${text} `,
    "in capitals": (heading, text) => `${heading.toUpperCase()} ${text} `,
    "on their own lines": (heading, text) => `${heading}\r\n${text}\r\n\r\n`,
  };
  for (const [name, layout] of Object.entries(layouts)) {
    it(`reads headings ${name}, and leaves them out of quotes`, () => {
      const headings = [
        "Background",
        "Objectives",
        "Materials and methods",
        "Results",
        "Conclusions",
      ];
      const text = parts.map((part, at) => layout(headings[at]!, part)).join("");
      const found = sentencesOf(text, false, extractor.roles);
      assert.deepEqual(
        found.map((sentence) => [sentence.role, sentence.text]),
        parts.map((part, at) => [expected[at], part]),
      );
    });
  }

  it("finds a title above pasted text", () => {
    assert.deepEqual(roles(`Beetroot and blood pressure\n\n${parts.join(" ")}`), [
      "title",
      ...expected,
    ]);
  });

  const designs: [string, Design][] = [
    [
      `A randomized, double-blind, placebo-controlled trial of beetroot\n\n${parts.join(" ")}`,
      "randomized-trial",
    ],
    [
      "In this prospective cohort study of 40,000 women, coffee intake was associated with lower risk after adjustment.",
      "observational",
    ],
    ["Male Wistar rats were fed garlic for six weeks, and the rats had less liver fat.", "animal"],
    ["Allicin inhibited the growth of cultured cancer cell lines in vitro.", "in-vitro"],
    [
      "We searched PubMed and Embase for a systematic review and meta-analysis of trials.",
      "systematic-review",
    ],
    ["Garlic lowers blood pressure.", "unknown"],
  ];
  for (const [text, design] of designs) {
    it(`knows a design: ${design}`, () =>
      assert.equal(designOf({ id: "1", title: "", text }, extractor.designs), design));
  }

  it("believes a database's publication type", () => {
    const record = {
      id: "1",
      title: "Garlic",
      text: "",
      publicationTypes: ["Review", "Meta-Analysis"],
    };
    assert.equal(designOf(record, extractor.designs), "systematic-review");
  });
});
