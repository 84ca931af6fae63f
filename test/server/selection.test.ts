import assert from "node:assert/strict";
import fc from "fast-check";
import { edited, whole, within } from "../../src/core/text/span";
import { SET_SCRATCH } from "../../src/server/protocol";
import { followed } from "../../src/server/selection";
import { FILES, start, SUMMARY } from "./fake-checker";

describe("a selection", () => {
  it("keeps what is left of it after any edit, and takes in nothing that was outside", () => {
    const text = whole("----xxxx----");
    const offset = fc.nat(text.end);
    const property = fc.property(offset, offset, fc.nat(3), (a, b, length) => {
      const edit = { start: Math.min(a, b), end: Math.max(a, b), text: "+".repeat(length) };
      const after = edited(text, [edit]);
      const selected = within(after, followed({ start: 4, end: 8 }, edit)).text;
      assert.equal(selected.replaceAll("+", ""), after.text.replace(/[^x]/g, ""));
    });
    fc.assert(property, { seed: 1 });
  });

  it("is checked alone, follows edits, and ends", async () => {
    const { editor } = await start(FILES);
    const scratch = (...args: object[]) =>
      editor.execute({ command: SET_SCRATCH, arguments: [editor.uri(SUMMARY), ...args] });
    await editor.type(SUMMARY, "It has 1 deck. It has 72 beams. It has 9 piers.");
    await scratch({ selection: editor.rangeOf(SUMMARY, "72 beams.") });
    assert.deepEqual((await editor.settled(SUMMARY)).underlined, ["72"]);
    await editor.edit(SUMMARY, "It has 1", "# 🌉\r\n\r\nIt was built in 3 years. It has 1");
    await editor.edit(SUMMARY, "beams.", "beams. It has 4 lanes.");
    assert.deepEqual((await editor.settled(SUMMARY)).underlined, ["72", "4"]);
    await scratch();
    assert.deepEqual((await editor.settled(SUMMARY)).underlined, ["3", "1", "72", "4", "9"]);
  });

  it("says so when it holds no sentence", async () => {
    const { editor } = await start(FILES);
    await editor.type(SUMMARY, "# Title\n\nIt has 72 beams.");
    const selection = editor.rangeOf(SUMMARY, "Title");
    await editor.execute({ command: SET_SCRATCH, arguments: [editor.uri(SUMMARY), { selection }] });
    assert.deepEqual((await editor.settled(SUMMARY)).status, {
      state: "failed",
      cause: "The selection has no sentence to check.",
    });
  });
});
