import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PROJECT, temporaryFolder } from "../../harness/folders";

const MEGABYTES_OF_HEAP = 300;
const MOST_MS = 240_000;

const article = (title: string) =>
  `<PubmedArticle><ArticleTitle>${title}</ArticleTitle></PubmedArticle>`;
const many = (record: string) => record.repeat(100_001);
const LAUGHS = Array.from(
  { length: 12 },
  (_, at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`,
);

const TOO_MANY = /^0 read; too many records \(the limit is 100,000\)$/;
const CASES: Record<string, [content: () => string, outcome: RegExp]> = {
  "many.ris": [() => many("TY  - JOUR\nTI  - A\nER  -\n"), TOO_MANY],
  "many.nbib": [() => many("PMID- 1\n"), TOO_MANY],
  "many.bib": [() => many("@misc{a,title={A}}\n"), TOO_MANY],
  "many.xml": [() => many(article("A")), TOO_MANY],
  "many.csv": [() => `Title\n${many("A\n")}`, TOO_MANY],
  "many.jsonl": [() => many('{"text":""}\n'), TOO_MANY],
  "many.json": [() => `[${many("{},")}{}]`, TOO_MANY],
  "values.json": [() => `[${"{},".repeat(15_000_000)}{}]`, /^0 read; too many values/],
  "lines.csv": [() => `Title${"\n".repeat(10_000_001)}`, /^0 read; too many lines/],
  "deep.json": [() => `[{"a":${"[".repeat(5_000_000)}`, /^0 read; .*nested too deeply/],
  "deep.xml": [
    () => article("<i>".repeat(1_000_000)) + article("B"),
    /^1 read; record 1: .*nested too deeply/,
  ],
  "deep.bib": [
    () => `@misc{a,title=${"{".repeat(1_000_000)}\n@misc{b,title={B}}`,
    /^1 read; entry "a": .*nested too deeply/,
  ],
  "entities.xml": [
    () => `<!DOCTYPE a [<!ENTITY e0 "ha">${LAUGHS.join("")}]>${article("&e12;")}`,
    /^1 read$/,
  ],
  "macro.bib": [
    () => `@string{m="${"a ".repeat(4000)}"}\n@misc{a,title=m${"#m".repeat(10_000)}}`,
    /^0 read; entry "a": too many characters in one field/,
  ],
  "line.txt": [() => "tea ".repeat(3_000_000), /^0 read; too many characters for one study/],
  "line.csv": [() => `Title\n${"a,".repeat(6_000_000)}`, /^0 read; too many characters/],
  "line.ris": [
    () => `TY  - JOUR\nAU  - ${"a ".repeat(6_000_000)}\nER  -\nTY  - JOUR\nTI  - B\nER  -`,
    /^1 read; record 1: too many characters in one field/,
  ],
  "doi.ris": [() => `TY  - JOUR\nDO  - 10.5555/a${".".repeat(2_000_000)}a\nER  -`, /^1 read$/],
  "namesakes.jsonl": [
    () =>
      Array.from({ length: 5000 }, (_, at) => `{"title":"Tea and sleep","pmid":${at + 1}}\n`).join(
        "",
      ),
    /^5000 read$/,
  ],
};

describe("study files at the limits, with little memory", () => {
  let outcomes: Record<string, string>;

  before(function () {
    this.timeout(MOST_MS * 2);
    const files = Object.entries(CASES).map(([name, [content]]) =>
      join(temporaryFolder({ [name]: content() }), name),
    );
    const options = [`--max-old-space-size=${MEGABYTES_OF_HEAP}`, "--import=tsx"];
    const printed = execFileSync(
      process.execPath,
      [...options, join(__dirname, "read-files.ts"), ...files],
      { cwd: PROJECT, timeout: MOST_MS, encoding: "utf8" },
    );
    outcomes = JSON.parse(printed);
  });

  for (const [name, [, outcome]] of Object.entries(CASES))
    it(`${name}: ${outcome.source}`, () => assert.match(outcomes[name]!, outcome));
});
