import assert from "node:assert/strict";
import fc from "fast-check";
import { damaged } from "./damaged";
import { EVERY_FORMAT, parse } from "./samples";

/** Any other message is a fault of the code, which `parseStudies` would pass on as a problem. */
const CAUSE = new RegExp(
  `^(?:(?:line \\d+|record \\d+|entry ".*"): )?(?:${[
    "not valid (?:JSON|BibTeX)",
    "not a (?:JSON object|PubMed citation)",
    'no (?:title|"text"|header row)',
    '"\\w+" is not text',
    "\\d+ cells",
    "a (?:quotation mark|web page|binary)",
    "the (?:XML breaks off|file is empty)",
    "its content is not",
    "holds no records",
    "mixes",
  ].join("|")}).*$`,
  "s",
);

describe("a damaged study file", () => {
  for (const [name, sample] of Object.entries(EVERY_FORMAT)) {
    it(`gives tidy records or named causes as ${name}`, async () => {
      const property = fc.asyncProperty(damaged(sample), async (text) => {
        const { records, problems } = await parse(text, name);
        assert.ok(records.length + problems.length > 0);
        for (const { title, pmid = "1" } of records) {
          assert.doesNotMatch(title, /\p{Cc}|^ | $/u);
          assert.match(pmid, /^\d+$/);
        }
        for (const { message } of problems) {
          assert.match(message, CAUSE);
          assert.doesNotMatch(message, /\n/);
        }
      });
      await fc.assert(property, { seed: 1, numRuns: 100 });
    });
  }
});
