import assert from "node:assert/strict";
import { citationOf, countsOf, oneLine } from "../../../src/core/review/labels";
import { shortNames } from "../../../src/core/review/short-names";
import { reviewFor } from "./invented";

const evidence = "It has 27\r\nbeams.";
const source = { name: "/home/ann/notes.txt", text: `Bridge\r\n\r\n${evidence}` };
const base = { sources: [source], evidence, summary: "It has 27 beams." };

describe("a review", () => {
  it("gives each sentence its standing, line and findings", () => {
    const review = reviewFor({
      ...base,
      summary:
        "It has 72 beams.\n\nThe beams are pink. It has 9 or 8 beams.\nIt has 5 beams. It has beams.",
      findings: [
        { text: "72", fix: "27" },
        { text: "pink" },
        { text: "9", fix: "27", accepted: true },
        { text: "8", fix: "27" },
        { text: "5", fix: "27", accepted: true },
      ],
    });
    assert.deepEqual(
      review.sentences.map(({ line, standing, findings }) => [
        line,
        standing,
        findings.flatMap(({ fixes }) => fixes.map(({ title }) => title)),
      ]),
      [
        [1, "contradicted", ['Change "72" to "27"']],
        [3, "unsupported", []],
        [3, "contradicted", ['Change "8" to "27"']],
        [4, "accepted", []],
        [4, "supported", []],
      ],
    );
    assert.equal(countsOf(review), "2 contradicted, 1 unsupported, 1 accepted, 1 supported");
  });

  it("cites a page, else a line of the file's own text, else the file alone", () => {
    const cited = (extracted: boolean, page?: number): string =>
      citationOf(
        reviewFor({ ...base, sources: [{ ...source, extracted }], page }).sentences[0]!
          .evidence[0]!,
      );
    assert.equal(cited(true, 12), "notes.txt, page 12");
    assert.equal(cited(false), "notes.txt, line 3");
    assert.equal(cited(true), "notes.txt");
  });

  it("shows a sentence without its markup, but with its code", () => {
    const summary = "- **Beams**: it has [27](https://example.org), says `count()`.";
    const [sentence] = reviewFor({ ...base, summary }).sentences;
    assert.equal(oneLine(sentence!.text), "Beams: it has 27, says `count()`.");
  });

  it("shows no passage that has nothing to do with an unsupported sentence", () => {
    const summary = "Shops will close. The beams will close.";
    const findings = [{ text: "Shops" }, { text: "beams will close" }];
    assert.deepEqual(
      reviewFor({ ...base, summary, findings }).sentences.map((s) =>
        s.evidence.map(({ text }) => text),
      ),
      [[], ["It has 27 beams."]],
    );
  });

  it("names files with only the folders that tell them apart", () => {
    assert.deepEqual(
      shortNames([
        "/home/ann/a.md",
        "/home/ann/q1/r.pdf",
        "C:\\Users\\ann\\q2\\r.pdf",
        "Pasted text",
      ]),
      ["a.md", "q1/r.pdf", "q2/r.pdf", "Pasted text"],
    );
  });
});
