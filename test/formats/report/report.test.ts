import assert from "node:assert/strict";
import { join, relative } from "node:path";
import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { toHtmlReport } from "../../../src/formats/report/html";
import { literal } from "../../../src/formats/report/literal";
import { toMarkdownReport } from "../../../src/formats/report/markdown";
import { reportName } from "../../../src/formats/report/name";
import { findSources } from "../../../src/workspace/find-sources";
import { findSummaries } from "../../../src/workspace/find-summaries";
import { reviewFor } from "../../core/review/invented";
import { temporaryFolder } from "../../harness/folders";

const DATE = new Date(2025, 2, 4);
const MARKUP =
  "![a](http://example.org/a.png) <img src=a> [b](command:c) <command:e> *d* &amp; beams";

const bridge = reviewFor({
  summary: "It has beams.\nIt has 72 beams.\nIt has 5 beams.\n",
  sources: [{ name: "/home/ann/report.pdf", text: "It has 27 beams.", extracted: true }],
  evidence: "It has 27 beams.",
  page: 3,
  findings: [
    { text: "72", fix: "27" },
    { text: "5", fix: "27", accepted: true },
  ],
});
const marked = reviewFor({
  name: "/home/ann/<b>[x](y).md",
  summary: "It has \\*72\\* beams & 1 < 2 \\[a\\]\\(b\\).",
  sources: [{ name: "/home/ann/<i>`z`.txt", text: MARKUP }],
  evidence: MARKUP,
  findings: [{ text: "72", fix: MARKUP }],
});

const nodesOf = (node: Nodes): Nodes[] => [
  node,
  ...("children" in node ? node.children.flatMap(nodesOf) : []),
];
const textOf = (tree: Nodes): string =>
  nodesOf(tree)
    .map((node) => (node.type === "text" ? node.value : ""))
    .join("");

describe("a fact-check report", () => {
  it("lists findings, then what the writer accepted, then the rest", () => {
    const evidence = "> It has 27 beams.\n>\n> — ";
    assert.equal(
      toMarkdownReport([bridge], DATE).split("\n\n---")[0],
      [
        "# Fact check: brief.md",
        "Checked on 4 March 2025 against report.pdf.",
        "Sentences: 1 contradicted, 1 accepted, 1 supported.",
        "## Findings",
        "### Line 2: Contradicted",
        "It has **72** beams.",
        '- Not "72". Suggested: Change "72" to "27".',
        `${evidence}Evidence: report.pdf, page 3`,
        "## Accepted by the writer",
        "### Line 3: Accepted",
        "It has **5** beams.",
        '- Not "5". **Accepted by the writer.**',
        `${evidence}Closest passage: report.pdf, page 3`,
        "## Supported",
        "### Line 1: Supported",
        "It has beams.",
        `${evidence}Evidence: report.pdf, page 3`,
      ].join("\n\n"),
    );
  });

  it("says the same in HTML, with no machine path", () => {
    const html = toHtmlReport([bridge], DATE);
    assert.match(html, /<mark>72<\/mark>[^]*report\.pdf, page 3[^]*<b>Accepted by the writer\./);
    assert.doesNotMatch(html, /home|\bann\b/);
  });

  it("lets no markup of the writer's take effect in HTML, and loads nothing", () => {
    const page = parseDocument(toHtmlReport([marked], DATE));
    const elements = DomUtils.findAll(() => true, page.children);
    assert.deepEqual(
      elements.filter(({ name, attribs }) => /^(a|i|img|script|link)$/.test(name) || attribs.src),
      [],
    );
    for (const text of [MARKUP, "<b>[x](y).md", "<i>`z`.txt"])
      assert.ok(DomUtils.textContent(page).includes(text), text);
  });

  it("lets none take effect in Markdown", () => {
    const tree = fromMarkdown(toMarkdownReport([marked], DATE));
    assert.deepEqual(
      nodesOf(tree).filter(({ type }) => /link|image|html|emphasis|code/i.test(type)),
      [],
    );
    for (const text of [MARKUP, "<b>[x](y).md", "<i>`z`.txt"])
      assert.ok(textOf(tree).includes(text), text);
  });

  it("writes any text as one plain paragraph", () => {
    const unit = fc.constantFrom(..."\\`*_[]()<>!#-+=|~&;:/.$@ \n1a", "www.", "http://", "&lt;");
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        const tree = fromMarkdown(literal(text));
        assert.equal(textOf(tree), text.replace(/\s+/g, " ").trim());
        assert.ok(nodesOf(tree).every(({ type }) => /^(root|paragraph|text)$/.test(type)));
        assert.doesNotMatch(literal(text), /www\.|http:\//);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("is not taken for a source of its summary", async () => {
    const name = reportName("report.summary.md", "html");
    const folder = temporaryFolder({ [name]: "Report", "report.txt": "Source" });
    assert.deepEqual(await findSources(join(folder, "report.summary.md"), ""), [
      join(folder, "report.txt"),
    ]);
  });

  it("is neither a source nor a summary in a folder, whatever its name", async () => {
    const markdown = toMarkdownReport([bridge], DATE);
    const folder = temporaryFolder({
      "sourcebound.json": JSON.stringify({ version: 1, summaries: { "briefs/*.md": "notes" } }),
      "briefs/a.md": "It has 72 beams.",
      "briefs/a-fact-check.md": markdown,
      "notes/a-fact-check.html": toHtmlReport([bridge], DATE),
      "notes/for Ann.md": `\uFEFF${markdown.replaceAll("\n", "\r\n")}`,
      "notes/news-fact-check.md": "# Fact check: the bridge\n\nIt has 27 beams.",
    });
    const briefs = join(folder, "briefs");
    assert.deepEqual(await findSources(join(briefs, "a.md"), ""), [
      join(folder, "notes/news-fact-check.md"),
    ]);
    assert.deepEqual(await findSources(join(briefs, "a-fact-check.md"), markdown), []);
    assert.deepEqual(await findSummaries(briefs, ["b.txt"]), [relative(".", join(briefs, "a.md"))]);
  });
});
