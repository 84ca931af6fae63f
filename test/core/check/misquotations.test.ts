import assert from "node:assert/strict";
import fc from "fast-check";
import { withMisquotations } from "../../../src/core/check/misquotations";
import { SourceIndex } from "../../../src/core/check/source-index";
import { findClaims } from "../../../src/core/text/claims";
import { findQuotations } from "../../../src/core/text/quotations";
import { edited, whole } from "../../../src/core/text/span";
import { unmark } from "./marks";

const SOURCE =
  "The harbour reopened on Monday. “We will not raise fares this year, and we don’t intend to cut the night " +
  "service,” Brandt said. “The crew worked very hard. They deserve our thanks.” It is what it is, he added.";
const index = new SourceIndex([{ name: "harbour.txt", text: SOURCE, pageStarts: [0, 20] }]);

function findingsIn(summary: string) {
  const quotations = findQuotations(findClaims(summary, "markdown"), summary);
  const clean = { risk: 0, findings: [], evidence: [] };
  return [...quotations.values()].flatMap((each) => withMisquotations(clean, each, index).findings);
}

describe("quotations", () => {
  for (const summary of [
    'Brandt said "we will not raise fares this year."',
    "Brandt said: ‘We don't intend to cut the night service’.",
    'He said "we will not raise fares … and we don\'t intend to cut [any of] the night service".',
    'He said "we will not raise fares ... cut the night service".',
    '"The crew worked **very** hard. They deserve our thanks," he said.',
    'He shrugged: "it is what it is".',
    'He will not "cut the nightservice".',
    'He called it a "fare freeze".',
    "The crews' union and the owners' club met in the '90s, by the 12\" pipe and the 6\" one.",
    '- He said "yes.\n- The pipe is long and wide".',
  ]) {
    it(`passes ${JSON.stringify(summary)}`, () => assert.deepEqual(findingsIn(summary), []));
  }

  for (const [marked, fixed] of [
    [
      'He said "[[we will never raise prices this year]]".',
      'He said "we will not raise fares this year".',
    ],
    ["“[[The crew worked hard]],” he said.", "“The crew worked very hard,” he said."],
    ['They "[[intend to cut jobs]]".', 'They "intend to cut".'],
    ["He said 'they [[deserve all our thanks]]'.", "He said 'they deserve our thanks'."],
    [
      '"The crew worked very hard. [[They deserve our respect]]," he said.',
      '"The crew worked very hard. They deserve our thanks," he said.',
    ],
  ]) {
    it(`mends ${marked}`, () => {
      const { text, spans } = unmark(marked);
      const [finding, ...others] = findingsIn(text);
      assert.deepEqual([finding.kind, finding.end, others], ["contradicted", spans[0].end, []]);
      assert.equal(edited(whole(text), finding.fixes).text, fixed);
      assert.equal(finding.evidence[0].page, 2);
    });
  }

  it("offers nothing for words that were never said", () => {
    const [finding] = findingsIn('Brandt called it "a triumph of civic engineering".');
    assert.deepEqual([finding.kind, finding.fixes], ["unsupported", []]);
  });

  it("passes any run of the source's words", () => {
    const words = "We will not raise fares this year, and we don’t intend to cut".split(" ");
    fc.assert(
      fc.property(fc.nat(9), fc.integer({ min: 3, max: 9 }), (start, length) => {
        const quotation = words.slice(start, start + length).join(" ");
        assert.deepEqual(findingsIn(`Brandt said "${quotation}".`), []);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
