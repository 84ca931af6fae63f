import assert from "node:assert/strict";
import fc from "fast-check";
import { join } from "node:path";
import { InputError } from "../../../src/core/input-error";
import { readSource, sourceFromText } from "../../../src/workspace/read-source";
import { temporaryFolder } from "../../harness/folders";
import { RESULT, SAMPLES, TITLE } from "../studies/samples";
import { docx, drawing, paragraph, read, run, sentencesOf } from "./files";

const tex = String.raw;
const ROWS = [
  "Repairs – Bridge: Harbour Road; Beams: 27; Cost ($m): $3.5m.",
  "Repairs – Bridge: Mill Lane; Beams: 4; Cost ($m): $1.2m.",
];
const CELLS = [
  ["Bridge", "Beams", "Cost ($m)"],
  ["Harbour Road", "27", "3.5"],
  ["Mill Lane", "4", "1.2"],
];
const tagged = (row: string, cell: (text: string) => string) =>
  CELLS.map((cells) => `<${row}>${cells.map(cell).join("")}</${row}>`).join("");
const HTML_TABLE = `<table><caption>Repairs</caption>${tagged("tr", (text) => `<td>${text}</td>`)}</table>`;

/** Ways in which people save a text file. */
const SAVED: Record<string, (text: string) => string> = {
  "as it is": (text) => text,
  "on Windows": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "with carriage returns": (text) => text.replaceAll("\n", "\r"),
  "with spaces at the ends of lines": (text) => text.replaceAll("\n", "  \n"),
  "between empty lines": (text) => `\n\n${text}\n \n\n`,
};

/** A text file gives the same however it is saved, and under any path. */
function reads(
  title: string,
  name: string,
  content: string | Uint8Array,
  expected: string[],
): void {
  it(`reads ${title}`, async () => {
    assert.deepEqual(await sentencesOf(`Mes données/${name.toUpperCase()}`, content), expected);
    if (typeof content !== "string") return;
    for (const [way, save] of Object.entries(SAVED))
      assert.deepEqual([way, await sentencesOf(name, save(content))], [way, expected]);
  });
}

describe("a table in a source", () => {
  const all = ["Repairs", ...ROWS];
  const word = tagged("w:tr", (text) => `<w:tc>${paragraph(run(text))}</w:tc>`);
  const latex = CELLS.map((cells) => cells.join(" & ").replace("$", "\\$")).join(" \\\\ \\hline\n");
  reads("HTML", "a.html", HTML_TABLE, all);
  reads(
    "HTML with tags in capitals",
    "a.html",
    HTML_TABLE.replace(/<.*?>/g, (tag) => tag.toUpperCase()),
    all,
  );
  reads(
    "HTML that leaves out its end tags",
    "a.html",
    `<table><caption>Repairs<thead>${CELLS.map((cells) => `<tr><td><p>${cells.join("<td><p>")}`).join("<tbody>")}</table>`,
    all,
  );
  reads(
    "HTML with text between its rows",
    "a.html",
    HTML_TABLE.replace("<tr>", "Lee counted.<tr>"),
    ["Repairs", "Lee counted.", ...ROWS],
  );
  reads("Word", "a.docx", docx(`${paragraph(run("Repairs"))}<w:tbl>${word}</w:tbl>`), all);
  reads(
    "Markdown",
    "a.md",
    "## Repairs\n\nBridge | Beams | Cost ($m)\n:--|--:|---\n**Harbour Road** | 27 | 3.5\n| Mill Lane | 4 | 1.2 |\n",
    all,
  );
  reads("HTML in Markdown", "a.md", `${HTML_TABLE}\n\n<!-- ${HTML_TABLE} -->`, ROWS);
  reads(
    "LaTeX",
    "a.tex",
    tex`\begin{table}[h]\caption{Repairs}\begin{tabular}{lrr}${latex}\\\end{tabular}\end{table}`,
    all,
  );
  reads(
    "LaTeX with a table inside a cell, and LyX's row ends",
    "a.tex",
    tex`\begin{table}\caption{Repairs}\begin{tabular}{lrr}${latex}\end{tabular}\end{table}`
      .replaceAll("\\\\", "\\tabularnewline")
      .replace("Harbour Road", tex`\begin{tabular}[c]{@{}l@{}}Harbour\\ Road\end{tabular}`),
    all,
  );
  reads(
    "LaTeX with two lines in a cell",
    "a.tex",
    tex`\begin{table}\caption{Repairs}\begin{tabular}{lrr}${latex}\end{tabular}\end{table}`.replace(
      "Harbour Road",
      tex`\makecell{Harbour\\ Road}`,
    ),
    all,
  );
  reads(
    "a long LaTeX table, whose head is given twice",
    "a.tex",
    tex`\begin{longtable}{ll}\caption{Repairs}\\ Bridge & Beams \\ \endfirsthead
    \caption{Continued}\\ Bridge & Beams \\ \endhead Fenwick & 27 \\ \end{longtable}`,
    ["Repairs.", "Repairs – Bridge: Fenwick; Beams: 27."],
  );
  reads("Markdown with escaped bars", "a.md", "Sign|Uses\n-|-\nR&amp;D\\|x&#124;y|27", [
    "Sign: R&D |x|y; Uses: 27.",
  ]);
  reads("a record with only its first value", "a.csv", "Name,Town,Job\nAl,,\nBo,York,vet", [
    "Name: Al.",
    "Name: Bo; Town: York; Job: vet.",
  ]);
  reads(
    "notes in pairs above the header",
    "a.csv",
    "Town:,Leeds\nSheet,7,,\n\nName,Beams,Spans,Piers\nFenwick,27,3,2",
    [
      "Town: Leeds.",
      "Sheet: 7.",
      "Town: Leeds, Sheet: 7 – Name: Fenwick; Beams: 27; Spans: 3; Piers: 2.",
    ],
  );
  reads("a row of units", "a.csv", "Name,Span\n,m\nFenwick,27", ["Name: Fenwick; Span, m: 27."]);
  reads("a first record with no first value", "a.csv", "Name,Town,Job\n,Leeds,cook\nBo,York,vet", [
    "Town: Leeds; Job: cook.",
    "Name: Bo; Town: York; Job: vet.",
  ]);
  for (const mark of [",", ";", "\t"]) {
    const csv = `Repairs${mark}${mark}\n\n${CELLS.map((cells) => cells.join(mark)).join("\n\n")}\n`;
    reads(`CSV parted by ${JSON.stringify(mark)}, under a title`, "a.csv", csv, [
      "Repairs.",
      ...ROWS,
    ]);
  }
  reads(
    "quoted cells and decimal commas",
    "a.csv",
    'Name;Share;Note\n"Lee; Ann";1,5;"It fell. It\nrose."\nBo;2,5;',
    ["Name: Lee; Ann; Share: 1.5; Note: It fell; It rose.", "Name: Bo; Share: 2.5."],
  );
  reads(
    "points and spaces between thousands, beside a decimal comma",
    "a.csv",
    "Day;Cars;Vans;Cost ($m)\n14.03.2024;1.400;2 500;3,5",
    ["Day: 14.03.2024; Cars: 1,400; Vans: 2,500; Cost ($m): $3.5m."],
  );
  reads(
    "a figure as printed, where nothing shows its style",
    "a.csv",
    "Day;Cars;Vans\nMonday;1,400;2.500",
    ["Day: Monday; Cars: 1,400; Vans: 2.500."],
  );
  reads("merged heads", "a.csv", "Region,Staff,,Cost\n,2023,2024,\nNorth,12,14,9", [
    "Region: North; Staff, 2023: 12; Staff, 2024: 14; Cost: 9.",
  ]);
  reads(
    "cells that span, and groups of rows",
    "a.html",
    `<table><tr><th rowspan=2>Region<th colspan=2>Staff<tr><th>2023<th>2024
     <tr><td colspan=3>Coast<tr><td>North<td>12<td>12</table>`,
    ["Coast.", "Coast – Region: North; Staff, 2023: 12; Staff, 2024: 12."],
  );
  reads(
    "a list of facts",
    "a.html",
    "<table><tr><th>Owner<td>Ada Okafor<tr><th>Opened<td>1974</table>",
    ["Owner: Ada Okafor.", "Opened: 1974."],
  );

  it("names its row in each part of a very wide one", async () => {
    const heads = Array.from({ length: 80 }, (_, at) => `Count ${at}`);
    const parts = await sentencesOf(
      "a.csv",
      `Bridge,${heads.join()}\nFenwick,${heads.map(() => 7).join()}`,
    );
    assert.ok(
      parts.length > 1 && parts.every((part) => /^Bridge: Fenwick; Count \d+: 7.*7\.$/.test(part)),
    );
  });
});

describe("a Word file as a source", () => {
  const deleted = `<w:del><w:r><w:delText>72</w:delText></w:r></w:del><w:ins>${run("27")}</w:ins>`;
  reads(
    "tracked changes as accepted, and footnotes after the text",
    "a.docx",
    docx(
      paragraph(
        run("It has "),
        deleted,
        run(" be"),
        run("ams."),
        '<w:r><w:footnoteReference w:id="2"/></w:r>',
      ),
      `<w:footnote w:id="2">${paragraph(run("Lee counted them."))}</w:footnote>`,
    ),
    ["It has 27 beams.", "Lee counted them."],
  );
  reads(
    "the values of fields, and words that only a break parts",
    "a.docx",
    docx(
      paragraph(
        run("It has "),
        `<w:fldSimple w:instr="MERGEFIELD Beams">${run("27")}</w:fldSimple>`,
        '<w:r><w:br w:type="page"/><w:t>cracked</w:t><w:cr/></w:r>',
        `<w:dir w:val="ltr">${run("beams.")}</w:dir>`,
      ),
    ),
    ["It has 27 cracked beams."],
  );

  const typed = (pages: number) =>
    paragraph(run("The bridge opened in 1974. ".repeat(100 * pages)));
  const scans = (pages: number, isBehind = false) => drawing(6.5, 8.5, isBehind).repeat(pages);
  const oldScan = paragraph(
    '<w:r><w:pict><v:shape style="width:451pt;height:638pt"><v:imagedata/></v:shape></w:pict></w:r>',
  );
  const pictured: [string, string, isRefused: boolean][] = [
    ["a title and a clipping", paragraph(run("Minutes")) + drawing(3, 2), true],
    ["a note and a scanned page", typed(0.1) + scans(1), true],
    ["a typed page and two scanned ones", typed(1) + scans(2), true],
    ["the same, placed as in a .doc file", typed(1) + oldScan.repeat(2), true],
    ["a typed page and scans that are set behind it", typed(1) + scans(9, true), true],
    ["a cover and a typed page", scans(1) + typed(1), false],
    ["a typed page with many charts", typed(1) + drawing(6.5, 4.5).repeat(6), false],
    ["scans behind the text that was recognized in them", typed(2) + scans(4, true), false],
  ];
  for (const [title, body, isRefused] of pictured) {
    it(`${isRefused ? "refuses" : "reads"} ${title}`, async () => {
      const reading = read("a.docx", docx(body));
      if (isRefused) await assert.rejects(reading, /mostly scanned pictures.*OCR/);
      else assert.match((await reading).text, /^The bridge opened/);
    });
  }
});

describe("a web page as a source", () => {
  const article = `<header><h1>Bridge to shut</h1><p class="byline">By Ann Lee</p></header>
    <p>It has <b>27</b>&nbsp;cracked beams<sup><a href="#n">[4]</a></sup> &amp; 9 m<sup>2</sup> of rust.</p>
    <div class="share-bar"><a href="/x">Share 311</a></div><p hidden>It has 72.</p>
    <aside><p>It opened in 1974.</p></aside>
    <section id="informed-consent"><p>Owners gave consent.</p></section>
    <figure><img src="a.png" alt="x"><figcaption>The deck in May.</figcaption></figure>`;
  const expected = [
    "Bridge to shut",
    "By Ann Lee",
    "It has 27 cracked beams & 9 m2 of rust.",
    "It opened in 1974.",
    "Owners gave consent.",
    "The deck in May.",
  ];
  const page = (
    body: string,
  ) => `<!DOCTYPE html><html><head><title>News</title><style>p{top:9px}</style></head>
    <body class="has-sidebar cookie-banner-open"><nav><a href="/">Home</a></nav><script>n = 72</script>
    <div id="cookie-banner"><p>We and 842 partners use cookies.</p><button>Accept</button></div>
    <ul><li><a href="/a">Sport</a><li><a href="/b">Arts</a><li><a href="/c">Jobs</a></ul>
    <div class="page with-sidebar">${body}</div>
    <div class="related"><a href="/r">Tunnel costs $9m</a></div><footer>© 2031 News</footer></body></html>`;
  reads(
    "the article and nothing of its site",
    "a.html",
    page(`<article>${article}</article><div id="comments"><article>It has 99.</article></div>`),
    expected,
  );
  reads("a page that marks no article, under any name", "a.txt", page(article), expected);
  reads("a page that leaves its head open", "a.html", "<head><title>Bridge</title><p>It opened.", [
    "Bridge",
    "It opened.",
  ]);
  reads(
    "an article about cookies",
    "a.html",
    '<main><div class="cookie-law"><p>Sites that use cookies must ask.</p></div></main>',
    ["Sites that use cookies must ask."],
  );
  reads(
    "a page laid out as a table",
    "a.htm",
    "<table><tr><td><h1>Bridge</h1><td><p>It opened.<p>It shut.</table>",
    ["Bridge", "It opened.", "It shut."],
  );
});

describe("subtitles as a source", () => {
  reads(
    "VTT",
    "a.vtt",
    `WEBVTT - part 2

NOTE made in 2031

a1/17
00:01.000 --> 00:04.000 align:start line:90%
<v Ann Lee>We found <i>27</i> cracked

a1/18
00:04.000 --> 00:06.000
<v Ann Lee>beams. It was <00:05.200>R&amp;D.</v>

00:00:06.000 --> 00:00:08.000
<v Bo>Shut it.`,
    ["Ann Lee: We found 27 cracked beams.", "Ann Lee: It was R&D.", "Bo: Shut it."],
  );
  reads(
    "SRT, with a cue that is only a number",
    "a.srt",
    "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}DR LEE: It opened in\n\n2\n00:00:02,000 --> 00:00:03,000\n1974\n\n3\n00:00:03,000 --> 00:00:04,000\nfor cars.\n- Really?\n",
    ["DR LEE: It opened in 1974 for cars.", "Really?"],
  );
  const srt =
    "1\n00:00:01,000 --> 00:00:02,000\nRenée: The bridge opened\nin 1974.\n\n2\n00:00:02,000 --> 00:00:03,000\nIt shut.\n";
  const edited = {
    "an empty line inside a cue": srt.replace("opened\n", "opened\n\n"),
    "no empty lines": srt.replace("\n\n", "\n"),
    "double spacing": srt.replaceAll("\n", "\n\n"),
    "accents apart from their letters": srt.normalize("NFD"),
  };
  for (const [title, text] of Object.entries(edited))
    reads(`SRT with ${title}`, "a.srt", text, [
      "Renée: The bridge opened in 1974.",
      "Renée: It shut.",
    ]);
  reads(
    "VTT with a note between cues, and a tab in a tag",
    "a.vtt",
    "WEBVTT\n\n00:01.000 --> 00:02.000\n<v\tBo>It opened.\n\nNOTE\nin 2031\n\n00:02.000 --> 00:03.000\nIt shut.\n\nNOTE 72",
    ["Bo: It opened.", "Bo: It shut."],
  );
  reads(
    "rolling captions with no full stops",
    "a.vtt",
    "WEBVTT\n\n00:01.000 --> 00:02.000\n \nwe found\n\n00:02.000 --> 00:03.000\nwe found\n27 beams\n\n00:09.000 --> 00:10.000\n[Music]\nthen we left",
    ["we found 27 beams", "then we left"],
  );
});

describe("markup in a source", () => {
  reads(
    "Markdown",
    "a.md",
    '# Bridge\n\n> It has **27** [beams](http://x.org/72 "9").[^1] <!-- 72 -->\n\n12. Run `v3` of a_b.\n\n[^1]: Lee counted.\n\n[x]: http://x.org/9',
    ["Bridge", "It has 27 beams.", "- Run v3 of a_b.", "Lee counted."],
  );
  reads(
    "LaTeX",
    "a.tex",
    tex`\documentclass[12pt]{article}
\title{The Bridge}

\begin{document}
M\"uller found \textbf{27}~beams~\cite{li72}, or
12\% of $n_0$. % 72
\end{document}`,
    ["The Bridge", "Müller found 27 beams, or 12% of n_0."],
  );

  reads(
    "a speaker in brackets, but no link's target",
    "a.md",
    '[Ann Lee]: It has 27 beams.\n\n[map]: a/72.png "Map 72"\n[plan]: <b 72.pdf>\n',
    ["[Ann Lee]: It has 27 beams."],
  );
  reads(
    "entities and HTML in Markdown, but no comparison as a tag",
    "a.md",
    "<details open class = 'a'>Lee&rsquo;s R&amp;D took 5&#8211;7 days, as a <b and c> d.</details>",
    ["Lee’s R&D took 5–7 days, as a <b and c> d."],
  );
  reads(
    "XML of any kind",
    "a.xml",
    '<!DOCTYPE r><r><a.b n="72">Lee&#8217;s bridge</a.b> <année><![CDATA[opened.]]></année></r>',
    ["Lee’s bridge opened."],
  );

  const wrapped =
    "The council met in March to hear the report of its engineers, led by Ann\nLee, who had spent all the winter under the deck and who had counted\n27 cracked beams on the side that faces the sea, which was far more than\nthey had feared.";
  for (const name of ["a.txt", "a.md", "a.tex", "a.html"])
    reads(`wrapped lines in ${name}`, name, wrapped, [wrapped.replaceAll("\n", " ")]);

  it("keeps the file's offsets and lines", async () => {
    const piece = fc.constantFrom(
      ...tex`** _ # > [ ](u) $ 🌉 <b> \ \% { } 1. Word &amp; &#10; &#x1F309;`.split(" "),
      " ",
      "\n",
      "\r\n",
      "`",
    );
    const shape = (text: string) => text.replace(/[^\r\n]/g, ".");
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom("a.md", "a.tex", "a.txt"),
        fc.array(piece),
        async (name, pieces) => {
          const text = `\uFEFFIt opened.\n${pieces.join("")}`;
          const source = await sourceFromText(name, text);
          assert.deepEqual(
            [source.extracted, source.text[0], shape(source.text)],
            [false, "\uFEFF", shape(text)],
          );
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  it("takes form feeds for page breaks", async () =>
    assert.deepEqual((await read("a.txt", "One.\fTwo.")).pageStarts, [0, 5]));
});

describe("studies as a source", () => {
  for (const [name, content] of Object.entries(SAMPLES)) {
    it(`reads ${name}`, async () => {
      const sentences = await sentencesOf(name, content);
      assert.ok(
        sentences.some((sentence) => sentence.startsWith(TITLE)),
        sentences.join("\n"),
      );
      assert.ok(
        sentences.some((sentence) => sentence.endsWith(RESULT)),
        sentences.join("\n"),
      );
    });
  }
  reads(
    "the body and tables of a JATS article",
    "a.nxml",
    `<article><front><article-meta><title-group><article-title>Bridges</article-title></title-group></article-meta></front>
     <body><p>It has <table-wrap><label>Table 1</label><caption><p>Repairs</p></caption><table>${tagged("tr", (text) => `<td>${text}</td>`)}</table></table-wrap>27&nbsp;beams.</p></body>
     <back><ref-list><ref>Li 2031</ref></ref-list></back></article>`,
    ["Bridges", "It has 27 beams.", "Table 1 Repairs", ...ROWS.map((row) => `Table 1, ${row}`)],
  );
  it("leaves out no record of a table that is not all studies", async () => {
    const csv = `Title,Abstract,DOI\n${TITLE},${RESULT},10.5555/a\nMedlar,jam,It did not help.,10.5555/b`;
    assert.match((await read("a.csv", csv)).text, /lowered blood pressure[^]*It did not help/);
  });
  reads("other JSON as it stands", "a.json", '{"title": "Bridge", "beams": 27}', [
    '{"title": "Bridge", "beams": 27}',
  ]);
});

describe("a source that cannot be read", () => {
  const refused: [string, () => string | Uint8Array, RegExp][] = [
    ["empty.pdf", () => "", /empty/],
    ["blank.txt", () => "\uFEFF \n", /empty/],
    ["comment.md", () => "<!-- to do -->", /no text/],
    ["blank.docx", () => docx(paragraph()), /no text/],
    ["cut.docx", () => docx(paragraph(run("It opened."))).subarray(0, 80), /damaged/],
    ["locked.docx", () => Buffer.from("d0cf11e0a1b11ae1", "hex"), /encrypted/],
    ["app.html", () => '<div id="root"></div><script src="a.js"></script>', /loaded by scripts/],
    ["none.vtt", () => "WEBVTT\n", /no cues/],
    ["open.csv", () => 'a,b\n"1,2\n', /line 2: a quotation mark/],
    ["part.jsonl", () => '{"id": "a", "text": "It helped."}\n{"id": "b", "te', /line 2: not valid/],
    ["part.ris", () => `${SAMPLES["export.ris"]}\nTY  - JOUR\nER  -\n`, /record 3: no title/],
    ["merged.docx", () => docx(`${paragraph(run("It opened."))}<w:altChunk/>`), /embeds another/],
    ["broken.ris", () => "Not an export.", /not that of a \.ris/],
    ["latin.txt", () => Buffer.from("Café.", "latin1"), /not UTF-8/],
    ["scan.png", () => Buffer.from([137, 80, 0]), /OCR/],
  ];
  for (const [name, content, cause] of refused) {
    it(`names ${name} and the cause`, async () => {
      const error = await read(name, content()).catch((error: unknown) => error);
      assert.ok(error instanceof InputError);
      assert.match(error.message, new RegExp(`^.*${name}: .*${cause.source}.*$`));
    });
  }

  it("names a missing file", () =>
    assert.rejects(readSource(join(temporaryFolder(), "a.pdf")), /a\.pdf: no such file/));
});
