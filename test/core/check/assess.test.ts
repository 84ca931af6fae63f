import assert from "node:assert/strict";
import { checkSummary } from "../../../src/core/check/check-summary";
import type { Reader } from "../../../src/core/check/reader";
import { SourceIndex } from "../../../src/core/check/source-index";
import { loadReader } from "../../../src/models/reader";

const SOURCE = {
  name: "source",
  text: 'Inspectors found 27 cracked beams under the deck. "The bridge is safe for now," the mayor said.',
};
const SUMMARY = 'Inspectors found 72 cracked beams. The mayor said "the bridge is sound for now".';

describe("checking a summary again", () => {
  it("reads only what changed, and gives what a first check would", async () => {
    const model = await loadReader();
    const read = new Set<string>();
    const reader: Reader = {
      ...model,
      read: (pair, signal) => (read.add(pair.sentence.text), model.read(pair, signal)),
    };
    const check = (text: string, index: SourceIndex) =>
      checkSummary({ text, markup: "markdown" }, index, reader);
    const index = new SourceIndex([SOURCE]);
    await check(SUMMARY, index);
    read.clear();

    const edited = `The mayor said that the bridge is safe.\n\n${SUMMARY}`;
    const again = await check(edited, index);
    assert.ok(read.size > 0 && ![...read].some((text) => /beams|for now/.test(text)));
    assert.deepEqual(again, await check(edited, new SourceIndex([SOURCE])));
    assert.ok(again.findings.some(({ start, end }) => edited.slice(start, end) === "72"));
    await model.release();
  });
});
