import assert from "node:assert/strict";
import { resolve } from "node:path";
import fc from "fast-check";
import { edited, whole } from "../../src/core/text/span";
import { frontMatterSources } from "../../src/workspace/front-matter";
import { linkInConfig, linkInFrontMatter } from "../../src/workspace/link";

const linkTo = (name: string) => ({ summary: resolve("d/a.md"), sources: [resolve("d", name)] });
const linked = (text: string, name = "b.txt"): string =>
  edited(whole(text), [linkInFrontMatter(linkTo(name), text)]).text;

const EDITS: [string, string, string][] = [
  ["makes front matter", "Text.", "---\nsources:\n  - b.txt\n---\n\nText."],
  ["fills empty front matter", "---\n---\nText.", "---\nsources:\n  - b.txt\n---\nText."],
  [
    "keeps other keys, comments and CRLF",
    "---\r\ntitle:  'A' # mine\r\n---\r\nText.",
    "---\r\ntitle:  'A' # mine\r\nsources:\r\n  - b.txt\r\n---\r\nText.",
  ],
  [
    "adds to one name",
    "---\nsources: c.txt\nn: 01\n---\n",
    "---\nsources:\n  - c.txt\n  - b.txt\nn: 01\n---\n",
  ],
  [
    "adds to a list, and keeps its comments",
    "---\nsources:\n  # first\n  - c.txt # main\n\nn: 1\n---\n",
    "---\nsources:\n  # first\n  - c.txt # main\n  - b.txt\n\nn: 1\n---\n",
  ],
  [
    "adds to a list on one line",
    "---\nsources: [c.txt] # mine\n---\n",
    "---\nsources: [c.txt, b.txt] # mine\n---\n",
  ],
  ["fills an empty key", "---\nsources:\nn: 1\n---\n", "---\nsources:\n  - b.txt\nn: 1\n---\n"],
  ["links a source once", "---\nsources:\n  - b.txt\n---\n", "---\nsources:\n  - b.txt\n---\n"],
  [
    "leaves prose between rules",
    "---\nText.\n---\n",
    "---\nsources:\n  - b.txt\n---\n\n---\nText.\n---\n",
  ],
];

describe("linking sources", () => {
  for (const [title, before, after] of EDITS) it(title, () => assert.equal(linked(before), after));

  it("reads back any name that it writes", () => {
    const name = fc.stringMatching(/^[a-c0-9 #:*[\]'"&,é-]{1,12}$/);
    const text = fc.constantFrom(...EDITS.map(([, before]) => before));
    const property = fc.property(name, text, (name, text) =>
      frontMatterSources("a.md", linked(text, name)).includes(name),
    );
    fc.assert(property, { seed: 1 });
  });

  it("refuses the summary itself", () => assert.throws(() => linked("", "a.md"), /own source/));

  it("keeps a config's links and indentation", () => {
    const before = { version: 1, summaries: { "*.md": "x", "d/a.md": "c.txt" } };
    const after = { version: 1, summaries: { "*.md": "x", "d/a.md": ["c.txt", "d/b.txt"] } };
    const path = resolve("sourcebound.json");
    const { text } = linkInConfig(linkTo("b.txt"), path, JSON.stringify(before, null, "\t"));
    assert.equal(text, `${JSON.stringify(after, null, "\t")}\n`);
  });

  it("does not overwrite a broken config", () =>
    assert.throws(() => linkInConfig(linkTo("b.txt"), "sourcebound.json", "{"), /not valid JSON/));
});

describe("linking in LaTeX", () => {
  it("adds a comment for each source, below the lines that must come first", () => {
    const add = (text: string, name: string) =>
      edited(whole(text), [
        linkInFrontMatter({ summary: "/w/a.tex", sources: [`/w/${name}`] }, text),
      ]).text;
    const text = add(add("% !TEX program = xelatex\r\n\\documentclass{x}", "b.pdf"), "c, d.txt");
    assert.equal(
      text,
      '% !TEX program = xelatex\r\n% sources: b.pdf\r\n% sources: "c, d.txt"\r\n\\documentclass{x}',
    );
    assert.deepEqual(frontMatterSources("a.tex", text), ["b.pdf", "c, d.txt"]);
  });
});
