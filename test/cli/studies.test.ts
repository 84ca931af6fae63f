import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Study } from "../../src/core/studies/study";
import { printTable } from "../../src/formats/table/json";
import { study } from "../core/studies/table/invented";
import { PROJECT, temporaryFolder, type Files } from "../harness/folders";

const TEA = study(
  "tea",
  [["[Green tea] lowered {LDL-C=LDL cholesterol}.", "decrease", { effect: "-9 mg/dL" }]],
  {
    authors: ["Okafor, Ada"],
    year: 2021,
    size: 40,
    doi: "10.5555/tea",
  },
);
const JAM = study("jam", [["[Jam] raised {blood glucose}.", "increase"]]);
const OLD = study("old", [], { title: "RETRACTED: Green tea \x1b[2Jcures all", retracted: true });
const TABLE = printTable({
  renamings: [{ concept: "Green tea", to: "green tea" }],
  studies: [
    { read: TEA, corrections: { size: 44 } },
    { read: JAM },
    { read: OLD },
    { read: study("excluded", [], { doi: "10.5555/excluded" }), corrections: { excluded: true } },
  ],
});

const rows = (...all: object[]): string => all.map((row) => JSON.stringify(row)).join("\n");

function run(files: Files, ...args: string[]) {
  const command = [join(PROJECT, "dist/cli.js"), "studies", ...Object.keys(files), ...args];
  return spawnSync(process.execPath, command, { cwd: temporaryFolder(files), encoding: "utf8" });
}

function studiesOf(files: Files, ...args: string[]): Study[] {
  const { status, stdout, stderr } = run(files, "--format", "json", ...args);
  assert.deepEqual([status, stderr], [0, ""]);
  return JSON.parse(stdout).studies;
}

describe("sourcebound studies", () => {
  describe("with a saved table", () => {
    const saved = { "a.studies.json": TABLE };

    it("prints a table with the writer's corrections", () => {
      const { status, stdout, stderr } = run(saved);
      assert.deepEqual(stdout.split("\n"), [
        "  EXPOSURE   RELATION  OUTCOME          EFFECT",
        "",
        "Invented study tea [tea]",
        "Okafor 2021, randomized trial, n = 44",
        "  green tea  decrease  LDL cholesterol  -9 mg/dL",
        "",
        "Invented study jam [jam]",
        "randomized trial",
        "  Jam        increase  blood glucose",
        "",
        "RETRACTED: Green tea [2Jcures all [old]",
        "randomized trial",
        "  (retracted)",
        "",
        "3 studies, 2 relations, 1 retracted",
        "",
      ]);
      assert.deepEqual([status, stderr], [0, ""]);
    });

    it("prints CSV and Markdown", () => {
      assert.match(
        run(saved, "--format", "csv").stdout,
        /^study,title,.*\ntea,.*green tea,decrease/,
      );
      assert.match(
        run(saved, "--format", "markdown").stdout,
        /^\| Study \|[^]*\| green tea \| decrease/,
      );
    });

    it("keeps what is about a topic, by exposure or outcome", () => {
      const about = (topic: string): string[] =>
        studiesOf(saved, "--about", topic).map(({ id }) => id);
      assert.deepEqual([about("tea"), about("blood sugar")], [["tea", "old"], ["jam"]]);
    });

    it("succeeds, and says so, when nothing is about the topic", () => {
      const { status, stdout, stderr } = run(saved, "--about", "quince", "--format", "json");
      assert.deepEqual([status, JSON.parse(stdout)], [0, { studies: [] }]);
      assert.match(stderr, /no study reports a result about "quince"/);
    });

    it("lists a study once when two tables have it, with each table's corrections", () => {
      const read = study("nuts", [["[Nuts] raised {HDL}.", "increase"]]);
      const other = printTable({
        renamings: [],
        studies: [{ read: TEA }, { read, corrections: { size: 7 } }],
      });
      const found = studiesOf({ ...saved, "b.studies.json": other }).map(
        ({ id, size }) => `${id} ${size ?? ""}`,
      );
      assert.deepEqual(found, ["tea 44", "jam ", "old ", "nuts 7"]);
    });

    it("names each bad file, prints the rest, and exits with 2", () => {
      const { status, stdout, stderr } = run(
        { ...saved, "b.studies.json": '{"version": 99}' },
        "gone.ris",
      );
      assert.match(
        stderr,
        /^sourcebound: b\.studies\.json: .*version 99.*\nsourcebound: gone\.ris: no such file.*\n$/,
      );
      assert.match(stdout, /3 studies/);
      assert.equal(status, 2);
    });
  });

  it("prints nothing but the cause when nothing can be read", () => {
    const { status, stdout, stderr } = run(
      { "a.bib": "@misc{a, title = {Tea}" },
      "--format",
      "json",
    );
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^sourcebound: a\.bib: entry "a": not valid BibTeX[^\n]*\n$/);
  });

  describe("with the extractor", () => {
    const text = "Green tea significantly reduced LDL-C compared with placebo.";

    it("reads a row's relation, with offsets into its text", () => {
      const [found] = studiesOf({ "a.jsonl": rows({ id: "7", text }) });
      assert.deepEqual([found!.id, found!.text], ["7", text]);
      const claims = found!.findings.map(({ exposure, relation, outcome }) => [
        exposure.name,
        relation,
        outcome.name,
        text.slice(outcome.start, outcome.end),
      ]);
      assert.deepEqual(claims, [["green tea", "decrease", "LDL cholesterol", "LDL-C"]]);
    });

    it("merges duplicates unless told to keep them, and takes nothing from a retracted study", () => {
      const files = {
        "a.jsonl": rows({ text, pmid: "1" }),
        "b.nbib": "PMID- 1\nTI  - Tea\nPT  - Retracted Publication",
      };
      assert.deepEqual(
        studiesOf(files).map(({ id, retracted, findings }) => [id, retracted, findings]),
        [["1", true, []]],
      );
      assert.deepEqual(
        studiesOf(files, "--keep-duplicates").map(({ id }) => id),
        ["1", "1#2"],
      );
    });

    it("keeps a table's corrections and exclusions when an export has its studies again", () => {
      const again = rows({ text: TEA.text, doi: TEA.doi }, { text, doi: "10.5555/excluded" });
      const found = studiesOf({ "a.jsonl": again, "a.studies.json": TABLE });
      assert.deepEqual(
        found.map(({ id }) => id),
        ["tea", "jam", "old"],
      );
      assert.equal(found[0]!.size, 44);
    });
  });
});
