import assert from "node:assert/strict";
import { readStudy } from "../../../../src/core/studies/extract/read-study";
import type { Study } from "../../../../src/core/studies/study";
import { loadExtractor } from "../../../../src/models/extractor";
import { loadVocabulary } from "../../../../src/models/vocabulary";
import { rowOf } from "./marked";

const ABSTRACT = `METHODS: We randomly gave 84 adults with asthma a plum leaf tonic (PLT) or placebo for 12 weeks.
RESULTS: Compared with placebo, PLT reduced systolic blood pressure (p = 0.01). Vitamin D deficiency increased the risk of falls.`;

const read = async (text: string): Promise<Study> =>
  readStudy({ id: "1", title: "", text }, await loadExtractor(), await loadVocabulary());
const facts = ({ design, size, duration, population, findings }: Study) => [
  design,
  size,
  duration,
  population?.name,
  findings.map(rowOf),
];

describe("an abstract with wrapped lines", () => {
  for (const lineBreak of ["\n", "\r\n", " \n   "]) {
    it(`is read alike and quoted as it stands, with ${JSON.stringify(lineBreak)}`, async () => {
      const text = ABSTRACT.replace(/ (?=asthma|tonic|weeks|blood|deficiency)/g, lineBreak);
      const study = await read(text);
      assert.deepEqual(facts(study), facts(await read(ABSTRACT)));
      assert.equal(study.text, text);
      assert.match(study.findings.map(rowOf).join(), /plum leaf tonic decrease systolic/);
      const spans = study.findings.flatMap(({ exposure, outcome, quote }) => [
        exposure,
        outcome,
        quote,
      ]);
      for (const span of [...spans, study.population!]) {
        assert.equal(text.slice(span.start, span.end), span.text);
        assert.equal(span.text, span.text.trim());
      }
    });
  }
});
