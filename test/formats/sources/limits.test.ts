import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, temporaryFolder } from "../../harness/folders";
import { docx, lines, paragraph, pdf, run } from "./files";

/** A number is the size of a file of zeros. */
type Content = () => string | Uint8Array | number;

const MEGABYTE = 2 ** 20;
const HEAP_MEGABYTES = 512;
const PATIENCE = 300_000;
const END = "It opened.";

const nested = (open: string, close: string, depth: number, inside = END): string =>
  open.repeat(depth) + inside + close.repeat(depth);
const wordTables = (depth: number): Uint8Array =>
  docx(nested("<w:tbl><w:tr><w:tc>", "</w:tc></w:tr></w:tbl>", depth, paragraph(run(END))));
const fill = (unit: string): string => unit.repeat(MEGABYTE / 2 / unit.length);
const CUE = "1\n00:00:01,000 --> 00:00:02,000\n";
const PICTURE = `data:image/png;base64,${"iVBO".repeat(2 * MEGABYTE)}`;

const PAST: Record<string, [Content, RegExp]> = {
  "large.txt": [() => 20 * MEGABYTE + 1, /too large .*20 MB/],
  "large.pdf": [() => 300 * MEGABYTE + 1, /too large .*300 MB/],
  "long.html": [() => "a".repeat(20_000_001), /too many characters .*20,000,000/],
  "pages.pdf": [() => pdf(Array.from({ length: 501 }, () => [])), /too many pages .*500/],
  "packed.docx": [() => docx(" ".repeat(30 * MEGABYTE)), /too large when unpacked .*30 MB/],
  "deep.docx": [() => wordTables(20_000), /nested too deeply .*1,000/],
  "deep.html": [() => fill("<ul><li>"), /nested too deeply .*1,000/],
  "deep.md": [() => `<table>${fill("<div>")}a</table>`, /nested too deeply .*1,000/],
  "deep.nxml": [() => `<article><article-meta>${fill("<sec>")}`, /nested too deeply .*1,000/],
  "tags.html": [() => "<br>".repeat(500_001), /too many tags .*500,000/],
  "spans.html": [() => `<table>${fill("<tr><td colspan=99 rowspan=99>a")}`, /too many tags/],
  "lines.csv": [() => "1,2\n".repeat(100_001), /too many lines .*100,000/],
  "cells.md": [() => `a|b\n-|-\n${"1|".repeat(2_000_000)}`, /too many cells .*2,000,000/],
};

/** Work that grew with the square of the size would take far longer than `PATIENCE` over most of these. */
const WITHIN: Record<string, Content> = {
  "line.txt": () => fill("It rose and fell ") + END,
  "line.md": () => fill("It **rose** and [fell](a) ") + END,
  "line.tex": () => fill("It \\emph{rose} by $5$ ") + END,
  "line.html": () => fill("It rose<sup>1</sup> ") + END,
  "line.srt": () => `${CUE}${fill("it rose and fell ")}. ${END}`,
  "line.csv": () => `a,b\n1,${fill("It rose and fell ")}${END}`,
  "line.docx": () => docx(paragraph(fill(run("It rose and fell ")), run(END))),
  "line.pdf": () => pdf([lines(0, 400, [`${"it rose ".repeat(5000)}${END}`], 0.02)]),
  "quotes.md": () => fill("> ") + END,
  "lists.md": () => fill("- ") + END,
  "braces.tex": () => nested("{", "}", 100_000),
  "lists.html": () => nested("<ul><li>", "</li></ul>", 490),
  "tables.docx": () => wordTables(330),
  "pictures.md": () => `![](${PICTURE})\n\n[image1]: <${PICTURE}>\n\n${END}`,
  "bars.md": () => `${fill("| ")}\n\n${END}`,
  "unclosed.md": () => ["<!--", "<script>", "<table>", "[^"].map(fill).join("\n") + END,
  "unclosed.tex": () => fill("\\begin{table}\n\\begin{tabular}\n") + END,
  "titles.tex": () => fill("\\title[a\n").repeat(8) + END,
  "keys.md": () => `<img${' a="b"'.repeat(100)} c> ${END}`,
  "columns.pdf": () =>
    pdf([
      [
        ...Array.from({ length: 2000 }, (_, at) =>
          [50, 60].flatMap((left) => lines(left, 10 + at * 0.3, ["mill"], 0.2)),
        ).flat(),
        ...lines(50, 700, [END]),
      ],
    ]),
  "unclosed.srt": () => `${CUE}${fill("{\\")}\n${END}`,
  "comments.xml": () => `${fill("<!-- a -->\n")}<a>${END}</a>`,
  "notes.html": () => `<p>It rose.<sup>${"12,".repeat(40)}13.</sup><p>${END}`,
  "menus.html": () => fill("<nav>a</nav>") + END,
};

/** Reads files in one process of their own, whose memory and time are capped. */
function readCapped(files: readonly (readonly [name: string, content: Content])[]): string[] {
  const paths = files.map(([name, make]) => {
    const content = make();
    const path = join(
      temporaryFolder({ [name]: typeof content === "number" ? "" : content }),
      name,
    );
    if (typeof content === "number") truncateSync(path, content);
    return path;
  });
  const script = join(__dirname, "read-each.ts");
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MEGABYTES}`, "--import=tsx", script, ...paths],
    { cwd: PROJECT, encoding: "utf8", timeout: PATIENCE },
  );
  const results = stdout.split("\n").filter(Boolean);
  assert.equal(status, 0, `stopped at ${files[results.length]?.[0]}: ${stderr}`);
  return results.map((line) => JSON.parse(line));
}

describe("the limits on a source", function () {
  this.timeout(2 * PATIENCE);

  it("refuse what is past them, and name the limit", () => {
    const cases = Object.entries(PAST);
    const results = readCapped(cases.map(([name, [content]]) => [name, content]));
    cases.forEach(([name, [, cause]], at) =>
      assert.match(results[at]!, new RegExp(`${name}: .*${cause.source}`)),
    );
  });

  it("let long lines, deep nesting and unclosed markup be read to the end", () => {
    const cases = Object.entries(WITHIN);
    const results = readCapped(cases);
    cases.forEach(([name], at) => assert.ok(results[at]!.endsWith(END), `${name}: ${results[at]}`));
  });
});
