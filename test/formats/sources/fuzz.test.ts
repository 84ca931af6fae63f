import assert from "node:assert/strict";
import fc from "fast-check";
import { InputError } from "../../../src/core/input-error";
import { parseSource } from "../../../src/formats/sources/parse-source";
import { markupOf } from "../../../src/workspace/file-names";
import { docx, drawing, lines, paragraph, pdf, run } from "./files";

const PROSE = ["It opened.", "Table 1", "27", "3,5", "é", "🌉", " ", "\t", "\n", "\n\n", "\r"];

/** Any mix of prose and of these marks, which are parted by `·`. */
function mixOf(marks: string): fc.Arbitrary<string> {
  const piece = fc.constantFrom(...PROSE, ...marks.split("·"));
  return fc.array(piece, { size: "medium" }).map((pieces) => pieces.join(""));
}

/** A file with some of its bytes changed. */
function damaged(file: Uint8Array): fc.Arbitrary<Uint8Array> {
  const change = fc.tuple(fc.nat(file.length - 1), fc.nat(255));
  return fc
    .array(change, { maxLength: 4 })
    .map((changes) => changes.reduce((bytes, [at, byte]) => bytes.with(at, byte), file));
}

const TABLE = "<table>·</table>·<tr>·<td>·</td>·<th colspan=2>·<td rowspan=3>·<caption>·<thead>";
const timing = "\n00:01.000 --> 00:02,000\n";
const wordBlocks = fc.letrec<{ blocks: string; table: string }>((tie) => ({
  blocks: fc
    .array(
      fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(drawing(1, 1), ...PROSE.map((text) => paragraph(run(text)))),
        tie("table"),
      ),
      { maxLength: 3 },
    )
    .map((blocks) => blocks.join("")),
  table: fc
    .array(fc.array(tie("blocks"), { maxLength: 2 }), { maxLength: 3 })
    .map((rows) => rows.map((cells) => cells.map((cell) => `<w:tc>${cell}</w:tc>`).join("")))
    .map((rows) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join("")}</w:tbl>`),
})).blocks;
const pdfLine = fc
  .tuple(
    fc.constantFrom(50, 60, 200, 320),
    fc.nat(12),
    fc.constantFrom("Table 1", "27", "Beams", "The bridge was re-", "opened by the mayor.", "-"),
    fc.constantFrom(10, 10, 6, 20),
  )
  .map(([left, row, text, size]) => lines(left, 100 + 12 * row, [text], size).join());

const FILES: [name: string, title: string, fc.Arbitrary<string | Uint8Array>][] = [
  ["a.txt", "any bytes", fc.uint8Array()],
  ["a.txt", "text", mixOf("\f·\uFEFF·<html>·<?xml·WEBVTT·TY  - ·PMID- 1·@article{a,")],
  ["a.md", "Markdown", mixOf(`|·\na|b\n-|-\n·\\|·> ·- ·# ·*·[·](·)·[^·<!--·-->·: ·${TABLE}`)],
  ["a.html", "HTML", mixOf(`<p>·<h1>·<nav>·<main>·<sup>·<pre>·<br>·<button>·<·&·<!--·${TABLE}`)],
  [
    "a.tex",
    "LaTeX",
    mixOf(
      String.raw`\begin{tabular}{l}·\end{tabular}·\begin{table}·\end{table}·\caption{·\title{·\multicolumn{2}·\\·\·&·{·}·$·%`,
    ),
  ],
  ["a.vtt", "subtitles", mixOf(`${timing}·-->·NOTE·<v Bo>·<i>·Ann: ·>>·{\\·[Music]`)],
  ["a.csv", "CSV", mixOf(',·;·|·"·""·sep=;·Title·Abstract·DOI·10.5555/a')],
  [
    "a.nxml",
    "JATS",
    mixOf(`<body>·<p>·<fig>·<table-wrap>·<label>·<article>·&nbsp;·${TABLE}`).map(
      (inside) =>
        `<article><article-meta><article-title>A</article-title></article-meta><body>${inside}</article>`,
    ),
  ],
  ["a.docx", "Word files", wordBlocks.map((body) => docx(body))],
  ["a.docx", "damaged Word files", damaged(docx(paragraph(run("It opened."))))],
  [
    "a.pdf",
    "PDFs",
    fc.array(fc.array(pdfLine, { size: "medium" }), { maxLength: 3 }).map((pages) => pdf(pages)),
  ],
  ["a.pdf", "damaged PDFs", damaged(Uint8Array.from(pdf([lines(50, 100, ["It opened."])])))],
];

describe("a source of any content", () => {
  for (const [path, title, files] of FILES) {
    it(`gives text or a one-line cause, for ${title}`, () =>
      fc.assert(
        fc.asyncProperty(files, async (file) => {
          const bytes = Buffer.from(file);
          const source = await parseSource(bytes, { path, markup: markupOf(path) }).catch(
            (error: unknown) => {
              if (!(error instanceof InputError)) throw error;
              assert.match(error.message, /^.+$/);
            },
          );
          if (!source) return;
          const { text, extracted, pageStarts = [] } = source;
          assert.doesNotMatch(text, /undefined|\[object/);
          assert.ok(extracted || text.length === bytes.toString().length);
          assert.ok(
            pageStarts.every((at, page) => (pageStarts[page - 1] ?? 0) <= at && at <= text.length),
          );
        }),
        { seed: 1, numRuns: /docx|pdf/.test(path) ? 40 : 200 },
      ));
  }
});
