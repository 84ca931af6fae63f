import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import type { Study } from "../../../src/core/studies/study";
import { toCsv } from "../../../src/formats/table/csv";
import { escapeMarkdown, toMarkdown } from "../../../src/formats/table/markdown";
import { study } from "../../core/studies/table/invented";

const A = study("a", [['Daily [tea] lowered "bad" {LDL}, a little.', "decrease"]], { size: 40 });
const EMPTY = [study("b", []), study("c", ["Withdrawn."], { retracted: true })];
const rowsOf = (studies: Study[]) =>
  parse<Record<string, string>>(toCsv(studies), { columns: true });

describe("exporting CSV", () => {
  it("gives a line for each relation, and says why a study has none", () => {
    const [row, ...others] = rowsOf([A, ...EMPTY]);
    assert.deepEqual(
      [row!.size, row!.exposure, row!.relation, row!.outcome, row!.quote],
      ["40", "tea", "decrease", "LDL", A.text],
    );
    assert.deepEqual(
      others.map(({ note }) => note),
      ["no abstract", "retracted"],
    );
  });

  for (const title of ["=1+1", "+1", "-2+3", "@SUM(A1)", " \t=1+1"]) {
    it(`keeps ${JSON.stringify(title)} from running as a formula`, () =>
      assert.equal(rowsOf([{ ...A, title }])[0]!.title, `'${title.trim()}`));
  }

  it("starts no formula at a semicolon, which some spreadsheets split at", () =>
    assert.match(toCsv([{ ...A, title: "a;=1+1" }]), /,"a; =1\+1",/));

  it("lets no text of a study start a formula, add a cell or steer a terminal", () => {
    const signs = [...'=+-@,;"\t\r\n\x1b\0 a'];
    const property = fc.property(fc.string({ unit: fc.constantFrom(...signs) }), (text) => {
      const findings = [{ ...A.findings[0]!, effect: text }];
      const rows = rowsOf([{ ...A, id: text, title: text, duration: text, findings }]);
      assert.equal(rows.length, 1);
      for (const cell of Object.values(rows[0]!))
        assert.doesNotMatch(cell, /^\s*[=+@-]|;"*[=+@-]|\p{Cc}/u);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("exporting Markdown", () => {
  it("keeps each row on one line with its ten cells", () => {
    const lines = toMarkdown([{ ...A, title: "a | b\nc" }, ...EMPTY])
      .trimEnd()
      .split("\n");
    assert.deepEqual(
      lines.map((line) => line.split(/(?<!\\)\|/).length - 2),
      [10, 10, 10, 10, 10],
    );
    assert.match(lines[4]!, /\(retracted\)/);
  });

  it("lets no markup in a study take effect", () => {
    const pieces = [
      "*",
      "_",
      "`",
      "[a](b)",
      "![a](b)",
      "<b>",
      "<command:a>",
      "[a](command:b)",
      "&amp;",
      "\\",
      "|",
      "x",
      " x",
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
        const text = `Cell ${parts.join("")}.`.replace("  ", " ");
        const nodes = (fromMarkdown(escapeMarkdown(text)).children[0] as any).children;
        assert.deepEqual(
          nodes.map(({ type, value }: any) => [type, value]),
          [["text", text]],
        );
      }),
      { seed: 1 },
    );
  });
});
