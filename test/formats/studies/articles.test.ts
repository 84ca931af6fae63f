import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { ABSTRACT, AIM, parse, pdfFile, RESULT, TITLE, wordFile } from "./samples";

const ARTICLE = [
  TITLE,
  "Ada Okafor, Bo Lind",
  "doi: 10.5555/quince.1",
  "Abstract",
  ...ABSTRACT.split("\n"),
  "Introduction",
  "Others found that tea raised blood pressure, doi: 10.5555/cited.",
];

async function only(content: string | Uint8Array, name?: string): Promise<unknown[]> {
  const { records, problems } = await parse(content, name);
  assert.deepEqual([records.length, problems], [1, []]);
  return [records[0]!.id, records[0]!.title, records[0]!.text];
}

async function problemOf(content: string | Uint8Array, name: string): Promise<string> {
  const { records, problems } = await parse(content, name);
  assert.deepEqual(records, []);
  return problems[0]!.message;
}

describe("articles", () => {
  const expected = ["10.5555/quince.1", TITLE, ABSTRACT];

  it("reads the abstract of a PDF", async () =>
    assert.deepEqual(await only(pdfFile(ARTICLE)), expected));

  it("reads the abstract of a Word file", async () =>
    assert.deepEqual(await only(wordFile(ARTICLE)), expected));

  it("reads the abstract of a pasted page", async () => {
    const page = ["Invent Nutr. 2021 Mar;3(1):1-9.", ...ARTICLE].join("\n");
    assert.deepEqual(await only(page), expected);
  });

  it("joins a word that a PDF splits, and keeps a compound's hyphen", async () => {
    const lines = [
      TITLE,
      "A placebo-",
      "controlled trial of supple-",
      "ments, with placebo and a controlled diet.",
    ];
    const [, , text] = await only(pdfFile(lines));
    assert.equal(
      text,
      "A placebo-controlled trial of supplements, with placebo and a controlled diet.",
    );
  });

  it("keeps all the text where no abstract stands out", async () => {
    const notes = await only(`# ${TITLE}\n\n${AIM}\n\n${RESULT}`, "folder/notes.md");
    assert.deepEqual(notes, ["notes", TITLE, `${AIM}\n${RESULT}`]);
  });

  it("reads a title that is wrapped as one that is not", async () => {
    const title =
      "Quince juice and blood pressure in adults who work at night:\nA randomised trial";
    const text = [AIM, RESULT, AIM, RESULT].join("\n\n");
    const wrapped = await only(`${title}\n\n${text}`);
    assert.equal(wrapped[1], title.replace("\n", " "));
    assert.deepEqual(wrapped, await only(`${title.replace("\n", " ")}\n\n${text}`));
  });

  it("does not take a list in a sentence for a table's header", async () => {
    const text = "We recorded each trial's design, title, abstract, year, and size.";
    assert.deepEqual(await only(text), ["studies", "", text]);
  });

  it("is not slowed by pages of empty lines", async () => {
    const padded = `${RESULT}${" \n".repeat(200_000)}${AIM}`;
    assert.deepEqual(await only(padded), ["studies", "", `${RESULT}\n${AIM}`]);
  });

  it("never takes a first sentence for the title", async () =>
    assert.deepEqual(await only(`${RESULT}\n${AIM}`), ["studies", "", `${RESULT} ${AIM}`]));

  it("names a scanned, an encrypted and a damaged PDF", async () => {
    const zeros = `<${"00".repeat(32)}>`;
    const lock = `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${zeros}/U${zeros}>>`;
    assert.match(await problemOf(pdfFile(["Page 1"]), "a.pdf"), /scanned/);
    assert.match(await problemOf(pdfFile(ARTICLE, lock), "a.pdf"), /encrypted/);
    assert.match(await problemOf("%PDF-1.4\nnothing", "a.pdf"), /damaged/);
  });

  it("names a damaged Word file, a workbook, and one too large to unpack", async () => {
    const huge = zipSync({ "word/document.xml": new Uint8Array(31 * 2 ** 20) }, { level: 1 });
    assert.match(await problemOf(wordFile(ARTICLE).subarray(0, 80), "a.docx"), /damaged/);
    assert.match(
      await problemOf(zipSync({ "xl/workbook.xml": new Uint8Array(1) }), "a.xlsx"),
      /CSV/,
    );
    assert.match(await problemOf(huge, "a.docx"), /too large when unpacked/);
  });
});
