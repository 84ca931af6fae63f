import assert from "node:assert/strict";
import fc from "fast-check";
import { abstractText } from "../../../src/formats/studies/markup";
import { splitAuthors } from "../../../src/formats/studies/record";
import { ABSTRACT, OTHER, parse, SAMPLES, TITLE } from "./samples";

describe("exports", () => {
  for (const [name, sample] of Object.entries(SAMPLES)) {
    it(`reads ${name}`, async () => {
      const { records, problems } = await parse(sample, name);
      assert.deepEqual(problems, []);
      assert.deepEqual(
        records.map(({ title, text }) => [title, text]),
        [
          [TITLE, ABSTRACT],
          [OTHER, ""],
        ],
      );
      const { year, doi, authors } = records[0]!;
      assert.deepEqual([year, doi], [2021, "10.5555/quince.1"]);
      assert.match(authors![0]!, /^Okafor, A/);
    });
  }

  it("reads PubMed's citations without abstracts", async () => {
    const { records } = await parse(`1: Okafor A, Lind B. Quince tea and blood
pressure in adults. Invent Nutr. 2021 Mar;3(1):1-9. doi:
10.5555/quince.1. PMID: 90000001.

2: Does medlar jam help? Invent Nutr. 2020;2:5. Retraction in: Invent Nutr. 2021;3:1. PMID: 90000002.`);
    assert.deepEqual(records[0], {
      id: "90000001",
      title: `${TITLE}.`,
      text: "",
      year: 2021,
      doi: "10.5555/quince.1",
      pmid: "90000001",
      authors: ["Okafor, A", "Lind, B"],
      journal: "Invent Nutr",
    });
    assert.deepEqual([records[1]!.title, records[1]!.retracted], ["Does medlar jam help?", true]);
  });

  it("does not take a reference manager's own number for a PMID", async () => {
    const { records } = await parse(`TY  - JOUR\nTI  - ${TITLE}\nDB  - Medline\nID  - 17\nER  -`);
    assert.equal(records[0]!.pmid, undefined);
  });

  it("reads RIS whose notes quote another format", async () => {
    const noted = `TY  - JOUR\nTI  - ${TITLE}\nN1  - Cite as\n@misc{a, year = 2021}\nER  -`;
    assert.equal((await parse(noted)).records[0]!.title, TITLE);
  });

  it("reads an article that ends with its own BibTeX entry", async () => {
    const article = `# ${TITLE}\n\n## Abstract\n\n${ABSTRACT}\n\nCite this as\n\n@misc{a, year = 2021}`;
    const { title, text } = (await parse(article, "paper.md")).records[0]!;
    assert.deepEqual([title, text], [TITLE, ABSTRACT]);
  });

  it("reads LaTeX, and the bare signs of a pasted abstract", async () => {
    const latex = String.raw`M{\"u}sli with $\beta$-glucan cut LDL by 5% (\textit{p} < 0.05) \& cost $4 in ~30 men, or $6 in all.`;
    const { records } = await parse(`@article{a,\n abstract = {${latex}}\n}`);
    assert.equal(
      records[0]!.text,
      "Müsli with β-glucan cut LDL by 5% (p < 0.05) & cost $4 in ∼30 men, or $6 in all.",
    );
  });

  it("keeps the id and text of a JSON Lines row exactly", async () => {
    const row = fc.record({ id: fc.string(), text: fc.string({ unit: "grapheme" }) });
    const sample = fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
      const { records } = await parse(rows.map((each) => JSON.stringify(each)).join("\n"));
      assert.deepEqual(
        records,
        rows.map((each) => ({ ...each, title: "" })),
      );
    });
    await fc.assert(sample, { seed: 1, numRuns: 50 });
  });
});

describe("retractions", () => {
  const cases: [string, string, boolean][] = [
    ["a publication type", "PMID- 1\nTI  - Tea\nPT  - Retracted Publication", true],
    ["a notice's type", "PMID- 1\nTI  - Tea\nPT  - Retraction of Publication", true],
    ["a MEDLINE link", "PMID- 1\nTI  - Tea\nRIN - Invent Nutr. 2022;4:1", true],
    [
      "an XML link",
      '<PubmedArticle><PMID>1</PMID><CommentsCorrections RefType="RetractionIn"/></PubmedArticle>',
      true,
    ],
    ["a link in text", SAMPLES["abstract.txt"]!.replace("Comment in", "Retraction in"), true],
    ["a banner in text", SAMPLES["abstract.txt"]!.replace("1. ", "1. RETRACTED ARTICLE\n\n"), true],
    [
      "an article that was replaced",
      SAMPLES["abstract.txt"]!.replace("Comment in", "Retracted and republished in"),
      true,
    ],
    [
      "its replacement",
      SAMPLES["abstract.txt"]!.replace("Comment in", "Retracted and republished from"),
      false,
    ],
    [
      "Web of Science's second type",
      "Publication Type,Article Title,Document Type\nJ,Tea,Article; Retracted Publication",
      true,
    ],
    ["a column", "Title,Year,Retracted\nTea,2020,TRUE", true],
    ...[
      "RETRACTED: Tea and sleep",
      "Retracted article: Tea and sleep",
      "[Retracted] Tea and sleep",
      "Retraction Note to: Tea and sleep",
      'Retraction notice to "Tea and sleep"',
      "WITHDRAWN: Tea and sleep",
      "Tea and sleep (Retracted article. See vol. 4, pg. 1, 2022)",
    ].map((title): [string, string, boolean] => [title, JSON.stringify({ title }), true]),
    ...[
      "Retraction of the eardrum in children",
      "Withdrawn behaviour and diet",
      "Clot retraction",
    ].map((title): [string, string, boolean] => [title, JSON.stringify({ title }), false]),
  ];
  for (const [name, text, retracted] of cases)
    it(`${retracted ? "sees one in" : "sees none in"} ${name}`, async () =>
      assert.equal((await parse(text)).records[0]!.retracted ?? false, retracted));
});

describe("faults", () => {
  const badRecords: [string, string, RegExp][] = [
    ["a.jsonl", '{"title":"A"}\n{"title":\n{"title":"B"}', /^line 2: not valid JSON/],
    ["a.jsonl", '{"title":"A"}\n{"id":"x","text":5}\n{"title":"B"}', /^line 2: "text" is not text/],
    ["a.json", '[{"title":"A"},null,{"title":"B"}]', /^record 2: not a JSON object/],
    ["a.bib", "@misc{a,title={A}}\n@misc{x,title={X}\n@misc{b,title={B}}", /^entry "x": not valid/],
    ["a.bib", "@misc{a,title={A}}\n@misc{x,title={X}},year=1}\n@misc{b,title={B}}", /^entry "x"/],
    ["a.csv", "Title,Pages\nA,9\n\n,18\nB,9", /^line 4: no title/],
    ["a.csv", "Title,Year\nA,2020\nX,Y,2020\nB,2020", /^line 3: 3 cells, but the header has 2/],
    ["a.csv", 'Title,Year\nA,2020\n"X,2020\nB,2020', /^line 3: a quotation mark is never closed/],
    [
      "a.csv",
      'Title,Year\n"A",2020\n"X,2020\n"B",2020',
      /^line 3: a quotation mark is never closed/,
    ],
    ["a.ris", "TY  - JOUR\nTI  - A\nTY  - JOUR\nER  -\nTI  - B\nER  -", /^record 2: no title/],
    [
      "a.xml",
      ["A</ArticleTitle></PubmedArticle>", "X", "B</ArticleTitle></PubmedArticle>"]
        .map((rest) => `<PubmedArticle><ArticleTitle>${rest}`)
        .join(""),
      /^record 2: the XML breaks off/,
    ],
    [
      "a.jsonl",
      `{"title":"A"}\n{"text":"${"x".repeat(500_001)}"}\n{"title":"B"}`,
      /^line 2: too many characters/,
    ],
  ];
  for (const [name, text, message] of badRecords)
    it(`names a bad record of ${name} (${message.source}) and reads the others`, async () => {
      const { records, problems } = await parse(text, name);
      assert.deepEqual(
        records.map(({ title }) => title),
        ["A", "B"],
      );
      assert.equal(problems.length, 1);
      assert.match(problems[0]!.message, message);
    });

  const badFiles: [string, string | Uint8Array, RegExp][] = [
    ["a.ris", " \n", /empty/],
    ["a.ris", "Please sign in.", /not that of a \.ris file/],
    ["a.ris", "<!DOCTYPE html><html>Please sign in.</html>", /a web page/],
    ["a.ris", Buffer.from("\uFEFFTY  - JOUR", "utf16le"), /not UTF-8/],
    ["a.csv", Buffer.from("Title\nCafé", "latin1"), /not UTF-8/],
    ["a.csv", "Name,Age\nAda,40", /no header row names a "Title" or "Abstract"/],
    ["a.csv", "Title,Abstract\n", /holds no records/],
    ["a.json", '[{"title":"A"},', /not valid JSON/],
    ["a.doc", Buffer.from([0xd0, 0xcf, 0x11, 0xe0]), /save it as \.docx/],
    ["a.txt", SAMPLES["medline.nbib"]! + SAMPLES["export.ris"]!, /mixes MEDLINE and RIS/],
    ["a.txt", SAMPLES["export.ris"]! + SAMPLES["library.bib"]!, /mixes RIS and BibTeX/],
    ["a.studies (1).json", '{"version":1,"renamings":[],"studies":[]}', /end in \.studies\.json/],
  ];
  for (const [name, content, message] of badFiles)
    it(`refuses ${name}: ${message.source}`, async () => {
      const { records, problems } = await parse(content, name);
      assert.deepEqual([records, problems.map(({ file }) => file)], [[], [name]]);
      assert.match(problems[0]!.message, message);
    });
});

describe("an abstract's text", () => {
  const cases: [string, string][] = [
    ["LDL fell (p<0.05) in men >60 y.", "LDL fell (p<0.05) in men >60 y."],
    ["A <LOD and B >LOD.", "A <LOD and B >LOD."],
    [
      "10<sup>9</sup> CFU of <i>L. casei</i>, in kg/m<sup>2</sup>",
      "10^9 CFU of L. casei, in kg/m2",
    ],
    ["&lt;p&gt;&amp;beta;-Carotene&nbsp;rose.&lt;/p&gt;", "β-Carotene rose."],
    ["Abstract {V}itamin {D} rose. Copyright (c) 2020 Invented Press.", "Vitamin D rose."],
    ["Tea helped. This article is protected by copyright. All rights reserved.", "Tea helped."],
    ["Teavex© helped (a) men and (c) 2000 women.", "Teavex© helped (a) men and (c) 2000 women."],
    ["绿茶降低血压", "绿茶降低血压"],
  ];
  for (const [marked, plain] of cases) it(marked, () => assert.equal(abstractText(marked), plain));
});

describe("a list of authors", () => {
  const cases: [string, string[]][] = [
    ["Okafor A, Lind BC.", ["Okafor A", "Lind BC"]],
    ["Okafor, A. and Lind, B.", ["Okafor, A.", "Lind, B."]],
    ["Okafor, A., Lind, B.C.", ["Okafor, A.", "Lind, B.C."]],
    ["M&uuml;ller, A; Lind, B", ["Müller, A", " Lind, B"]],
    ["Okafor, Ada", ["Okafor, Ada"]],
    ["Ada Okafor, Bo Lind", ["Ada Okafor", "Bo Lind"]],
  ];
  for (const [list, names] of cases) it(list, () => assert.deepEqual(splitAuthors(list), names));
});
