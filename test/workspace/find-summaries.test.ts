import assert from "node:assert/strict";
import { basename } from "node:path";
import { findSummaries } from "../../src/workspace/find-summaries";
import { temporaryFolder, type Files } from "../harness/folders";

const LINKED = "---\r\nsources: notes.txt\r\n---\r\nThe café shut.";
const front = (yaml: string) => `---\nsources:${yaml}\n---\nThe café shut.`;
const utf16 = () => Buffer.from(`\uFEFF${LINKED}`, "utf16le");

/** Whether a.md is a summary. One that cannot be checked is, so that it is not passed over as clean. */
const CASES: [string, Files, boolean][] = [
  ["a summary in Latin-1", { "a.md": Buffer.from(LINKED, "latin1") }, true],
  ["a summary in UTF-16", { "a.md": utf16() }, true],
  ["a summary in big-endian UTF-16", { "a.md": utf16().swap16() }, true],
  ["a summary with broken front matter", { "a.md": front(" [notes.txt") }, true],
  ["a summary of a file and a page", { "a.md": front(" [notes.txt, https://example.org]") }, true],
  [
    "an article that lists pages",
    { "a.md": front(" [https://example.org, www.example.org]") },
    false,
  ],
  [
    "an article that lists pages by title",
    { "a.md": front("\n  - title: News\n    url: https://example.org") },
    false,
  ],
  [
    "an article that the config makes a summary",
    {
      "a.md": front(" https://example.org"),
      "sourcebound.json": '{"version": 1, "summaries": {"a.md": "notes.txt"}}',
    },
    true,
  ],
];

describe("findSummaries", () => {
  for (const [title, files, isSummary] of CASES) {
    it(`${isSummary ? "finds" : "passes over"} ${title}`, async () => {
      const folder = temporaryFolder({
        ...files,
        "notes.txt": "The café shut.",
        "B.Summary.MD": "",
      });
      assert.deepEqual(
        (await findSummaries(folder)).map((path) => basename(path)),
        isSummary ? ["B.Summary.MD", "a.md"] : ["B.Summary.MD"],
      );
    });
  }
});
