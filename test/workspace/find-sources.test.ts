import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../src/core/input-error";
import { findSources } from "../../src/workspace/find-sources";
import { relativeName } from "../../src/workspace/patterns";
import { temporaryFolder, writeFiles } from "../harness/folders";

type Tree = (string | Record<string, string>)[];

/** The first file of the tree is the one to pair. A bare name is a file whose text does not matter. */
async function sourcesOf(tree: Tree): Promise<string[]> {
  const files = tree.flatMap((entry) =>
    typeof entry === "string" ? [[entry, "Text."]] : Object.entries(entry),
  );
  const folder = writeFiles(join(temporaryFolder(), "My [Draft] (2)"), Object.fromEntries(files));
  const summary = join(folder, files[0]![0]!);
  const sources = await findSources(summary, readFileSync(summary, "utf8"));
  return sources.map((path) => relativeName(folder, path));
}

const front = (yaml: string, name = "a.md") => ({ [name]: `---\n${yaml}\n---\nText.` });
const config = (summaries: unknown, folder = ".") => ({
  [`${folder}/sourcebound.json`]: JSON.stringify({ version: 1, summaries }),
});

const PAIRED: [string, Tree, string[]][] = [
  [
    "report.* without its pictures or its study table",
    ["r.summary.md", "r.txt", "r.PNG", "r.studies.json"],
    ["r.txt"],
  ],
  [
    "report.source.* before report.*",
    ["r.summary.md", "r.source.txt", "r.source.2.md", "r.md"],
    ["r.source.2.md", "r.source.txt"],
  ],
  [
    "report.* without other summaries, their sources or backups",
    [
      "r.summary.md",
      "r.txt",
      "r.txt~",
      "r.summary.txt",
      "r.v2.summary.md",
      "r.v2.source.txt",
      "rr.txt",
    ],
    ["r.txt"],
  ],
  [
    "summary.md with source.* and sources/",
    ["summary.md", "source.txt", "Sources/b/c.txt", "Sources/.DS_Store"],
    ["source.txt", "Sources/b/c.txt"],
  ],
  [
    "capitals, spaces and brackets",
    ["Q3 [final].Summary.MD", "q3 [Final].SOURCE.txt"],
    ["q3 [Final].SOURCE.txt"],
  ],
  [
    "a stem that ends in .source",
    ["open.source.summary.md", "open.source.txt"],
    ["open.source.txt"],
  ],
  [
    "every format",
    ["r.summary.md", "r.docx", "r.html", "r.pdf", "r.vtt"],
    ["r.docx", "r.html", "r.pdf", "r.vtt"],
  ],
  ["an old Word file, so that it is reported", ["r.summary.md", "r.doc"], ["r.doc"]],
  [
    "a copy in place of what cannot be read",
    ["summary.md", "sources/r.mov", "sources/r.vtt"],
    ["sources/r.vtt"],
  ],
  [
    "a saved page without its assets",
    ["summary.md", "sources/r.html", "sources/r_files/a.js"],
    ["sources/r.html"],
  ],
  [
    "nothing that LaTeX leaves",
    ["r.summary.tex", "r.summary.pdf", "r.tex", "r.aux", "r.log"],
    ["r.tex"],
  ],
  [
    "a folder without what LaTeX makes of the summary",
    [{ "a.tex": "% sources: ." }, "a.pdf", "a.log", "a.notes.pdf", "ab.pdf"],
    ["a.notes.pdf", "ab.pdf"],
  ],
  [
    "a folder without what Quarto makes of the summary",
    [front("sources: .", "a.qmd"), "a.html", "a_files/b.js", "b.html"],
    ["b.html"],
  ],
  ["a PDF named as its Markdown summary", [front("sources: '*.pdf'"), "a.pdf"], ["a.pdf"]],
  [
    "a name with a number sign, but no autosave",
    ["summary.md", "sources/#1 talk.txt", "sources/#talk.txt#"],
    ["sources/#1 talk.txt"],
  ],
  ["front matter in Quarto", [front("sources: b.pdf", "a.qmd"), "b.pdf"], ["b.pdf"]],
  [
    "the comments in a LaTeX preamble",
    [
      {
        "a.tex":
          '% sources: b.pdf, "c, d.txt"\r\n\\documentclass{x}\n%% Sources: [e.vtt]\n\\begin{document}\n% sources: Li 2020',
      },
      ...["b.pdf", "c, d.txt", "e.vtt"],
    ],
    ["b.pdf", "c, d.txt", "e.vtt"],
  ],
  ["nothing for a summary with no source", ["r.summary.md", "other.txt"], []],
  ["nothing for another file", ["r.md", "r.source.txt"], []],
  ["nothing for a source", ["r.source.txt", "r.summary.md"], []],
  ["nothing for another tool's broken front matter", [front("title: [")], []],
  [
    "one name in front matter",
    [front("sources: b [1].txt"), "b [1].txt", "b 1.txt"],
    ["b [1].txt"],
  ],
  [
    "a list of files, folders and globs, each file once",
    [front("sources:\n  - 2019\n  - n (1)\n  - '*.txt'\n  - b.txt"), "2019", "n (1)/c.md", "b.txt"],
    ["2019", "n (1)/c.md", "b.txt"],
  ],
  [
    "front matter with a BOM and CRLF",
    [{ "d/a.md": "\uFEFF---\r\nSources: [../b.txt]\r\n---\r\nText." }, "b.txt"],
    ["b.txt"],
  ],
  ["a glob above the summary", [front("sources: ../n/*.txt", "d/a.md"), "n/b.TXT"], ["n/b.TXT"]],
  [
    "a glob without summaries",
    [front("sources: '*.md'"), front("sources: c.md", "b.md"), "c.md", "d.summary.md"],
    ["c.md"],
  ],
  [
    "front matter before the config",
    [front("sources: b.txt"), config({ "a.md": "c.txt" }), "b.txt", "c.txt"],
    ["b.txt"],
  ],
  [
    "the config before siblings",
    ["r.summary.md", config({ "*.md": "c.txt" }), "r.txt", "c.txt"],
    ["c.txt"],
  ],
  [
    "siblings when the config is silent",
    ["r.summary.md", config({ "b.md": "c.txt" }), "r.txt"],
    ["r.txt"],
  ],
  [
    "the nearest config",
    [
      "d/e/a.md",
      config({ "**/*.md": "b.txt" }),
      config({ "e/*": "c.txt" }, "d"),
      "b.txt",
      "d/c.txt",
    ],
    ["d/c.txt"],
  ],
  [
    "a bracketed name in the config",
    ["a (1) [x].txt", config({ "a (1) [x].txt": ["b.txt"] }), "b.txt"],
    ["b.txt"],
  ],
  [
    "a config with a BOM, CRLF, backslashes, capitals and composed accents",
    [
      "Cafe\u0301 [1]/a.md",
      {
        "sourcebound.json":
          '\uFEFF{"version": 1,\r\n"summaries": {"café [1]\\\\A.md": "n\\\\*.txt"}}\r\n',
      },
      "n/b.txt",
    ],
    ["n/b.txt"],
  ],
  [
    "front matter with carriage returns, an empty line and a backslash",
    [{ "a.md": "--- \r\rsources: n\\b.txt\r---\rText." }, "n/b.txt"],
    ["n/b.txt"],
  ],
  [
    "a broad source glob without summaries",
    ["briefs/a.md", config({ "briefs/*.md": "**/*" }), "briefs/b.md", "c.md"],
    ["c.md"],
  ],
  [
    "sources that a broad summary glob also fits",
    ["a.md", config({ "**/*.md": "notes" }), "notes/b.md"],
    ["notes/b.md"],
  ],
  ["nothing for such a source", ["notes/b.md", config({ "**/*.md": "notes" }), "notes/c.md"], []],
  [
    "nothing for a file named as a source",
    ["r.source.md", config({ "*.md": "c.txt" }), "c.txt"],
    [],
  ],
];

const REFUSED: [string, Tree, RegExp][] = [
  ["a missing source", [front("sources: [b.txt, c.txt]"), "b.txt"], /"c.txt" was not found/],
  [
    "a glob that matches nothing",
    ["a.md", config({ "a.md": "n/*.txt" })],
    /sourcebound.json: .*not found/,
  ],
  ["the summary itself", [front("sources: a.md")], /the summary itself/],
  ["a web address", [front("sources: https://example.org/a")], /web address/],
  ["broken front matter", [front("sources: [b.txt")], /not valid YAML/],
  [
    "endless front matter",
    [front(`sources: b.txt${"\nkey: value".repeat(100_000)}`)],
    /limit of 200,000/,
  ],
  ["endlessly nested front matter", [front(`sources: ${"[".repeat(50_000)}`)], /not valid YAML/],
  ["an unquoted glob", [front("sources: *.txt")], /quotes/],
  ["sources that are no paths", [front("sources:\n  a: b")], /a list of paths/],
  ["broken JSON", ["a.md", { "sourcebound.json": "{\n,\n}" }], /not valid JSON/],
  ["a config in UTF-16", ["a.md", { "sourcebound.json": "{\0}\0" }], /UTF-16/],
  ["curly quotes around a name", [front("sources: “b.txt”"), "b.txt"], /"“b.txt”" was not found/],
  ["a newer config", ["a.md", { "sourcebound.json": '{"version": 2}' }], /version 1/],
  [
    "a misspelt key",
    ["a.md", { "sourcebound.json": '{"version": 1, "sumaries": {}}' }],
    /sumaries/,
  ],
];

describe("findSources", () => {
  for (const [title, tree, sources] of PAIRED) {
    it(`gives ${title}`, async () => assert.deepEqual(await sourcesOf(tree), sources));
  }
  for (const [title, tree, cause] of REFUSED) {
    it(`refuses ${title}`, async () => {
      const error = await sourcesOf(tree).catch((error: unknown) => error);
      assert.ok(error instanceof InputError);
      assert.match(error.message, cause);
      assert.doesNotMatch(error.message, /\n/);
    });
  }
});

describe("findSources within some folders", () => {
  const root = temporaryFolder({ "work/in.txt": "", "work/notes/a.txt": "", "work-2/out.txt": "" });
  const work = join(root, "work");
  symlinkSync(join(root, "work-2/out.txt"), join(work, "notes/link.txt"));
  symlinkSync(join(root, "work-2/out.txt"), join(work, "r.txt"));
  symlinkSync(join(root, "work-2"), join(work, "door"), "junction");
  symlinkSync(work, join(root, "alias"), "junction");
  const find = (pattern: string, ...within: string[]) =>
    findSources(join(work, "a.md"), `---\nsources: ${JSON.stringify(pattern)}\n---\n`, { within });

  it("gives what is inside any of them, however they are reached", async () => {
    assert.deepEqual(await find("i*.txt", join(root, "alias")), [join(work, "in.txt")]);
    assert.equal((await find("../work-2", work, join(root, "work-2"))).length, 1);
  });

  const outside = [
    "../work-2/out.txt",
    "../work-2/gone.txt",
    "../**/*.txt",
    "*/../../work-2/gone*",
    "..\\work-2\\out.txt",
    "notes",
    "notes/link.txt",
    "door/*",
    "door/gone.txt",
    "**/out.txt",
  ];
  for (const pattern of outside)
    it(`refuses ${pattern}`, () => assert.rejects(find(pattern, work), /outside the workspace/));

  it("reads no config through a link that leads out", async () => {
    const top = temporaryFolder({ "work/a.md": "", "private.json": "secret" });
    symlinkSync(join(top, "private.json"), join(top, "work/sourcebound.json"));
    await assert.rejects(
      findSources(join(top, "work/a.md"), "", { within: [join(top, "work")] }),
      /sourcebound\.json: a link to a file outside its folder/,
    );
  });

  it("reads no config above them", async () => {
    const top = temporaryFolder({ "work/a.md": "", "sourcebound.json": "private" });
    const summary = join(top, "work/a.md");
    await assert.rejects(findSources(summary, ""), /not valid JSON/);
    assert.deepEqual(await findSources(summary, "", { within: [join(top, "work")] }), []);
  });

  it("refuses an absolute path, and a sibling that is a link", async () => {
    await assert.rejects(find(join(root, "work-2/out.txt"), work), /outside/);
    await assert.rejects(
      findSources(join(work, "r.summary.md"), "", { within: [work] }),
      /outside/,
    );
  });
});
