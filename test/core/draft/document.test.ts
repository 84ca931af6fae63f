import assert from "node:assert/strict";
import fc from "fast-check";
import { readDocument } from "../../../src/core/draft/document/read-document";
import { findReferences } from "../../../src/core/draft/document/reference-list";
import type { Range } from "../../../src/core/text/span";
import { ROSE, trial, updated } from "./invented";

const PIECES = [
  "In a randomized trial, garlic reduced systolic blood pressure [1].",
  "The studies agree [1–3].",
  "Garlic lowers blood pressure",
  "\n## References\n",
  "\n1. A book.",
  "\n[2] A book.",
  ...[
    "[2]",
    "[@a]",
    "[",
    "]",
    ".",
    ": ",
    " ",
    " ",
    "\n",
    "\r\n",
    "\n\n",
    "\n- ",
    "\n# ",
    "\n===",
    "*",
    "> ",
    "😀",
  ],
];
const documents = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 25, size: "max" })
  .map((pieces) => `Garlic lowers blood pressure in us.${pieces.join("")}`);

function assertInOrder(ranges: readonly Range[], text: string): void {
  const offsets = [0, ...ranges.flatMap(({ start, end }) => [start, end]), text.length];
  assert.deepEqual(
    offsets,
    offsets.toSorted((a, b) => a - b),
  );
}

describe("any document", () => {
  it("has sentences and references that lie in its text, in order", () =>
    fc.assert(
      fc.property(documents, (text) => {
        const sentences = readDocument(text, "markdown", []).flat();
        assertInOrder(sentences, text);
        assertInOrder(findReferences(text), text);
        for (const { start, end, claim } of sentences)
          assertInOrder(
            [{ start: claim.start - start, end: claim.end - start }],
            text.slice(start, end),
          );
      }),
      { seed: 1, numRuns: 300 },
    ));

  it("is updated by edits that do not overlap", () =>
    fc.assert(
      fc.asyncProperty(documents, async (text) =>
        assertInOrder((await updated(text, trial("c", [ROSE]))).edits, text),
      ),
      { seed: 1, numRuns: 150 },
    ));
});
