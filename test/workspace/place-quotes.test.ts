import assert from "node:assert/strict";
import { placer } from "../../src/workspace/place-quotes";

describe("placer", () => {
  const quote = "Tea lowered blood pressure.";
  const studies = ["First", "Second"].map((id) => ({ id, title: `${id} trial`, text: quote }));
  const place = (text: string, pageStarts?: number[]) =>
    placer(studies, [{ name: "a.pdf", text, pageStarts }])({
      source: "Second",
      start: 0,
      end: quote.length,
      text: quote,
    });

  it("finds a sentence in its own study, with its page", () => {
    const first = `First trial\n\n${quote}\n\n`;
    const text = `${first}Second trial\n\n${quote}`;
    assert.deepEqual(place(text, [0, first.length]), {
      source: "a.pdf",
      start: text.lastIndexOf(quote),
      end: text.length,
      text: quote,
      page: 2,
    });
  });

  it("finds a sentence that the file wraps", () => {
    const text = "Second trial\nTea lowered\n  blood pressure.";
    const { start, end } = place(text);
    assert.equal(text.slice(start, end), "Tea lowered\n  blood pressure.");
  });
});
