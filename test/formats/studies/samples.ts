import { strToU8, zipSync } from "fflate";
import { parseStudies, type Imported } from "../../../src/formats/studies/parse-studies";

/** Two invented studies, as each format has them. The second has no abstract. */
export const TITLE = "Quince tea and blood pressure in adults";
export const AIM = "We gave quince tea or placebo to 40 adults.";
export const RESULT = "Quince tea lowered blood pressure (p<0.05).";
export const ABSTRACT = `METHODS: ${AIM}\nRESULTS: ${RESULT}`;
export const OTHER = "Medlar jam and sleep in children";
const FLAT = ABSTRACT.replace("\n", " ");
const ESCAPED = RESULT.replace("<", "&lt;");

export const SAMPLES: Record<string, string> = {
  "medline.nbib": `PMID- 90000001
DP  - 2021 Mar
TI  - Quince tea and blood
      pressure in adults
LID - 10.5555/quince.1 [doi]
AB  - METHODS: ${AIM}
      RESULTS: ${RESULT}
FAU - Okafor, Ada
AU  - Okafor A
PT  - Randomized Controlled Trial

PMID- 90000002
TI  - ${OTHER}
`,
  "export.ris": `Provider: An invented database

TY  - JOUR
ID  - 17
T1  - ${TITLE}
A1  - Okafor, Ada
Y1  - 2021//
N2  - ${FLAT} © 2021 Invented Press. All rights reserved.
DO  - https://doi.org/10.5555/quince.1
ER  -

TY  - JOUR
TI  - ${OTHER}
AB  - [No abstract available]
ER  -
`,
  "savedrecs.ciw": `FN Clarivate Analytics Web of Science
VR 1.0
PT J
AF Okafor, Ada
   Lind, Bo
TI ${TITLE}
AB ${FLAT}
PY 2021
DI 10.5555/quince.1
ER

PT J
TI ${OTHER}
ER

EF
`,
  "abstract.txt": `
1. Invent Nutr. 2021 Mar;3(1):1-9. doi: 10.5555/quince.1.

${TITLE}

Okafor A(1), Lind B(2).

Author information:
(1)An invented institute.

Comment in
    Invent Nutr. 2021 Apr;3(2):10.

METHODS: We gave quince tea or
placebo to 40 adults.
RESULTS: ${RESULT}

Copyright © 2021 Invented Press.

DOI: 10.5555/quince.1
PMID: 90000001 [Indexed for MEDLINE]

Conflict of interest statement: None.


2. Invent Nutr. 2020;2:5.

${OTHER}

Lind B.

PMID: 90000002
`,
  "pubmed.xml": `<?xml version="1.0"?>
<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>90000001</PMID><Article>
<Journal><JournalIssue><PubDate><MedlineDate>2021 Mar-Apr</MedlineDate></PubDate></JournalIssue></Journal>
<ArticleTitle><i>Quince</i> tea and blood pressure in adults</ArticleTitle>
<Abstract><AbstractText Label="METHODS">${AIM}</AbstractText>
<AbstractText Label="RESULTS">${ESCAPED}</AbstractText>
<CopyrightInformation>Invented Press</CopyrightInformation></Abstract>
<AuthorList><Author><LastName>Okafor</LastName><ForeName>Ada</ForeName></Author></AuthorList>
</Article></MedlineCitation><PubmedData>
<ReferenceList><Reference><ArticleId IdType="doi">10.5555/cited</ArticleId></Reference></ReferenceList>
<ArticleIdList><ArticleId IdType="doi">10.5555/quince.1</ArticleId></ArticleIdList>
</PubmedData></PubmedArticle>
<PubmedArticle><PMID>90000002</PMID><ArticleTitle>${OTHER}</ArticleTitle></PubmedArticle>
</PubmedArticleSet>`,
  "articles.nxml": `<pmc-articleset><article><front><article-meta>
<article-id pub-id-type="doi">10.5555/quince.1</article-id>
<title-group><article-title>${TITLE}</article-title></title-group>
<contrib contrib-type="author"><name><surname>Okafor</surname><given-names>Ada</given-names></name></contrib>
<pub-date><year>2021</year></pub-date>
<abstract abstract-type="teaser"><p>Tea!</p></abstract>
<abstract><sec><title>METHODS</title><p>${AIM}<xref rid="r1">1</xref></p></sec>
<sec><title>RESULTS:</title> <p>${ESCAPED}</p></sec></abstract>
</article-meta></front><body><p>The body.</p></body></article>
<article><front><article-meta><title-group><article-title>${OTHER}</article-title></title-group></article-meta></front></article>
</pmc-articleset>`,
  "endnote.xml": `<xml><records><record>
<contributors><authors><author><style face="normal">Okafor, Ada</style></author></authors></contributors>
<titles><title><style face="normal">${TITLE}</style></title></titles><dates><year>2021</year></dates>
<electronic-resource-num><style face="normal">10.5555/quince.1</style></electronic-resource-num>
<abstract>METHODS: ${AIM}&#xD;RESULTS: ${ESCAPED}</abstract></record>
<record><titles><title>${OTHER}</title></titles></record></records></xml>`,
  "library.bib": `% Written by a reference manager
@string{inv = "Invented Nutrition"}
@ARTICLE{Okafor 2021,
  title = {{Q}uince tea and blood pressure in adults},
  author = "Ada Okafor and Bo Lind",
  journal = inv,
  year = 2021,
  doi = {10.5555/quince.1},
  Funding Text = {None},
  abstract = {{${FLAT}}},
}
@comment{nothing}
@misc{, title = {${OTHER}}}
`,
  "library.json": JSON.stringify([
    {
      id: "okafor",
      title: TITLE,
      author: [{ family: "Okafor", given: "Ada" }],
      issued: { "date-parts": [[2021, 3]] },
      DOI: "10.5555/quince.1",
      abstract: `<jats:title>Abstract</jats:title><jats:sec><jats:title>METHODS</jats:title><jats:p>${AIM}</jats:p></jats:sec><h4>RESULTS</h4>${ESCAPED}`,
    },
    { title: OTHER, author: 7 },
  ]),
  "export.csv": `Authors,Article Title,Publication Year,DOI,Abstract Note
"Okafor, Ada; Lind, Bo",${TITLE},2021,10.5555/quince.1,"${ABSTRACT}"
,${OTHER},,,
`,
};

/** With the formats that cannot hold the two studies whole. */
export const EVERY_FORMAT: Record<string, string> = {
  ...SAMPLES,
  "summary.txt": `1: Okafor A. ${TITLE}. Invent Nutr. 2021;3:1. doi:\n10.5555/quince.1. PMID: 90000001.

2: Lind B. ${OTHER}. Invent Nutr. 2020;2:5. PMID: 90000002.
`,
  "rows.jsonl": `{"id": "a", "text": "${RESULT}"}\n{"id": 2, "title": "${OTHER}", "text": ""}\n`,
  "article.txt": `${TITLE}\n\nAda Okafor\ndoi: 10.5555/quince.1\n\nAbstract\n\n${ABSTRACT}\n\nKeywords: tea\n`,
};

export function parse(content: string | Uint8Array, name = "studies.txt"): Promise<Imported> {
  return parseStudies(typeof content === "string" ? Buffer.from(content) : content, name);
}

export function wordFile(paragraphs: readonly string[]): Uint8Array {
  const body = paragraphs.map(
    (text) => `<w:p><w:r><w:t>${text.replace("<", "&lt;")}</w:t></w:r></w:p>`,
  );
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  const xml = `<w:document xmlns:w="${namespace}"><w:body>${body.join("")}</w:body></w:document>`;
  return zipSync({ "word/document.xml": strToU8(xml) });
}

/** One page, with the first line in larger type. PDF.js rebuilds the missing cross-reference table. */
export function pdfFile(lines: readonly string[], trailer = ""): string {
  const drawn = lines.map(
    (line, at) => `BT /F ${at ? 10 : 18} Tf 50 ${750 - at * 13} Td (${line}) Tj ET`,
  );
  const stream = drawn.join("\n");
  return `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length ${stream.length}>> stream
${stream}
endstream endobj
trailer <</Root 1 0 R${trailer}>>
%%EOF`;
}
