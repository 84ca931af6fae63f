import assert from "node:assert/strict";
import fc from "fast-check";
import { asPlainText } from "../../src/extension/plain-text";

/** What VS Code takes for the start of a link's address, or of an icon. */
const MARKUP = /\]\(|\$\(/;

describe("text for a notification, a status item or a pick list", () => {
  it("holds no link and no icon, and looks the same", () => {
    const pieces = fc.constantFrom("[", "]", "(", ")", "$", "\\", "command:a", "bug", " ");
    fc.assert(
      fc.property(fc.string({ unit: pieces }), (text) => {
        assert.doesNotMatch(asPlainText(text), MARKUP);
        assert.equal(asPlainText(text).replaceAll("\u200B", ""), text);
      }),
      { seed: 1, examples: [["[a](command:b) $(bug)"]] },
    );
  });
});
