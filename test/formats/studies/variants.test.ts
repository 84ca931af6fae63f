import assert from "node:assert/strict";
import { parse as parseCsv } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { EVERY_FORMAT, parse } from "./samples";

type Variant = readonly [change: string, files: RegExp, vary: (sample: string) => string];

const ANY = /./;
const TAGGED = /\.(?:nbib|ris)$/;
const CSV = /\.csv$/;

const resaved =
  (options: Parameters<typeof stringify>[1], change = (rows: string[][]) => rows) =>
  (sample: string) =>
    stringify(change(parseCsv(sample)), options);

const VARIANTS: Variant[] = [
  [
    "a byte order mark and Windows line ends",
    ANY,
    (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  ],
  ["old Mac line ends", ANY, (text) => text.replaceAll("\n", "\r")],
  ["mixed line ends", ANY, (text) => text.replace("\n", "\r\n")],
  ["no last line end", ANY, (text) => text.trimEnd()],
  ["blank lines around it", ANY, (text) => `\n \n ${text}\n\n \n`],
  ["a space after each line", ANY, (text) => text.replaceAll("\n", " \n")],
  ["a title above it", /\.(?:nbib|ris|ciw|bib|csv)$/, (text) => `My search\n\n${text}`],
  ["a word processor's dashes", TAGGED, (text) => text.replaceAll("- ", "– ")],
  ["a web page's spaces", TAGGED, (text) => text.replaceAll("  ", " \u00A0")],
  ["no line ends", /xml$/, (text) => text.replaceAll("\n", "")],
  ["entries that touch", /\.bib$/, (text) => text.replaceAll("}\n@", "}@")],
  ["an address between entries", /\.bib$/, (text) => `${text}From ada@example.org\n`],
  ["an entry commented out", /\.bib$/, (text) => `${text}% @misc{old,\n% title = {Old}}\n`],
  [
    "keys in capitals",
    /\.jsonl?$/,
    (text) => text.replace(/"(?:id|title|abstract|text)":/g, (key) => key.toUpperCase()),
  ],
  ["spaces around a name", /\.json$/, (text) => text.replace('"Okafor"', '" Okafor "')],
  ["indents", /\.json$/, (text) => JSON.stringify(JSON.parse(text), null, 2)],
  ["its rows in an array", /\.jsonl$/, (text) => `[${text.trim().replace("\n", ",")}]`],
  ["semicolons", CSV, (text) => `sep=;\n${resaved({ delimiter: ";" })(text)}`],
  ["tabs", CSV, resaved({ delimiter: "\t" })],
  ["bars", CSV, resaved({ delimiter: "|" })],
  ["a space after each comma", CSV, resaved({ delimiter: ", ", quoted: true })],
  ["columns in another order", CSV, resaved({}, (rows) => rows.map((row) => row.toReversed()))],
  [
    "empty rows and columns",
    CSV,
    resaved({}, (rows) =>
      rows.flatMap((row) => [
        ["", ...row, ""],
        ["", ""],
      ]),
    ),
  ],
  ["a header in capitals", CSV, (text) => text.replace(/.*/, (header) => header.toUpperCase())],
  ["the header again", CSV, (text) => text + text.split("\n")[0]!],
];

describe("a study file as people save it", () => {
  for (const [name, sample] of Object.entries(EVERY_FORMAT)) {
    for (const [change, , vary] of VARIANTS.filter(([, files]) => files.test(name))) {
      it(`reads ${name} the same with ${change}`, async () => {
        const { records } = await parse(sample, name);
        assert.ok(records.length > 0);
        assert.deepEqual(await parse(vary(sample), name), { records, problems: [] });
      });
    }

    it(`reads ${name} the same under another name`, async () =>
      assert.deepEqual(await parse(sample, "Café search/EXPORT.TXT"), await parse(sample, name)));

    it(`joins the loose accents of macOS in ${name}`, async () => {
      const { records } = await parse(sample.replace(/pressure in|jam/, "cafe\u0301"), name);
      assert.ok(records.some(({ title }) => title.includes("caf\u00E9")));
    });
  }

  for (const pmid of [
    "90,000,001",
    "90.000.001",
    "90\u00A0000\u00A0001",
    "90000001.0",
    "９0000001",
  ])
    it(`reads the PMID ${pmid} from a spreadsheet`, async () =>
      assert.equal((await parse(`Title;PMID\nTea;${pmid}`)).records[0]!.pmid, "90000001"));

  it("takes no PMID from a number that a spreadsheet has rounded", async () =>
    assert.equal((await parse("Title;PMID\nTea;9.00E+07")).records[0]!.pmid, undefined));

  const DOIS = [
    '<PubmedArticle><ArticleId IdType="doi">10.5555/(A)1&lt;2::B&gt;3;2-C</ArticleId></PubmedArticle>',
    "TY  - JOUR\nUR  - https://doi.org/10.5555%2F%28A%291%3C2%3A%3AB%3E3%3B2-C\nER  -",
  ];
  for (const text of DOIS)
    it(`reads the escaped DOI in ${text.slice(0, 10)}`, async () =>
      assert.equal((await parse(text)).records[0]!.doi, "10.5555/(A)1<2::B>3;2-C"));
});
