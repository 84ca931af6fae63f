import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bullet } from "../../src/core/draft/write-bullet";
import { readBibtex } from "../../src/formats/studies/bibtex";
import { printTable } from "../../src/formats/table/json";
import { FELL, ROSE, trial } from "../core/draft/invented";
import { tableOf } from "../core/studies/table/invented";
import { PROJECT, temporaryFolder, type Files } from "../harness/folders";

const PAPER = { authors: ["Okafor, Ada"], year: 2021, title: "Garlic & 5% {salt}" };
const TABLES = {
  "old.studies.json": printTable(tableOf(trial("a", [FELL], PAPER), trial("b", [FELL]))),
  "new.studies.json": printTable(tableOf(trial("c", [ROSE]))),
};

function inFolder(files: Files = {}) {
  const cwd = temporaryFolder({ ...TABLES, ...files });
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [join(PROJECT, "dist/cli.js"), ...args], { cwd, encoding: "utf8" });
  const json = (...args: string[]): { bullets: Bullet[]; markdown: string; message?: string } => {
    const { status, stdout, stderr } = run("draft", ...args, "--format", "json");
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout);
  };
  return {
    run,
    json,
    path: (name: string) => join(cwd, name),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
  };
}

describe("sourcebound draft", () => {
  it("prints bullets, and the same Markdown in both formats", () => {
    const { run, json } = inFolder();
    const { bullets, markdown } = json("old.studies.json", "new.studies.json");
    assert.deepEqual(
      bullets.map(({ operator, studies }) => [operator, studies]),
      [["contradiction", ["a", "b", "c"]]],
    );
    assert.ok(markdown.includes(`- ${bullets[0]!.text}\n`));
    assert.equal(run("draft", "old.studies.json", "new.studies.json").stdout, markdown);
  });

  it("says when there is no evidence, and succeeds", () => {
    const { status, stdout, stderr } = inFolder().run(
      "draft",
      "old.studies.json",
      "--about",
      "garlik",
    );
    assert.deepEqual(
      [status, stdout, stderr],
      [0, "", 'sourcebound: No study reports a result on "garlik". Nearest: garlic.\n'],
    );
  });

  it("links a draft to its studies, so that later edits are checked", () => {
    const { run, read, path } = inFolder();
    mkdirSync(path("out"));
    run("draft", "old.studies.json", "--output", "out/a.md");
    assert.equal(run("check", "out/a.md").stdout, "out/a.md: no findings\n");
    writeFileSync(path("out/a.md"), read("out/a.md").replace(/two/i, "five"));
    const { status, stdout } = run("check", "out/a.md");
    assert.equal(status, 1);
    assert.match(
      stdout,
      /cites two randomized trials, not five.*\n {2}old\.studies\.json[:\d]*: evidence: It bore on that\./,
    );
  });

  it("updates a draft in place, links the new file, and then has nothing to change", () => {
    const { run, json, read } = inFolder();
    run("draft", "old.studies.json", "--output", "a.md");
    const { bullets } = json("new.studies.json", "--update", "a.md", "--output", "a.md");
    assert.deepEqual(
      bullets.map(({ operator }) => operator),
      ["contradiction"],
    );
    assert.match(
      read("a.md"),
      /^---\nsources:\n {2}- old\.studies\.json\n {2}- new\.studies\.json\n/,
    );
    assert.equal(run("check", "a.md").status, 0);
    const again = json("--update", "a.md");
    assert.deepEqual(
      [again.markdown, again.message?.slice(0, 23)],
      [read("a.md"), "Nothing needs to change"],
    );
  });

  it("adds Pandoc's references to a BibTeX file, and keeps what is there", () => {
    const mine = "@book{mine,\n  title = {Mine},\n}\n";
    const { run, read } = inFolder({ "a.references.bib": mine });
    run("draft", "old.studies.json", "--citations", "pandoc", "--output", "a.md");
    assert.match(
      read("a.md"),
      /bibliography: a\.references\.bib\n[^]*\[@okafor2021garlic; @studyb\]/,
    );
    assert.ok(read("a.references.bib").startsWith(mine));
    assert.deepEqual(
      [...readBibtex(read("a.references.bib"))].map((entry) => "title" in entry && entry.title),
      ["Mine", PAPER.title, "Invented study b"],
    );
    assert.equal(run("check", "a.md").status, 0);
  });

  it("follows sourcebound.json", () => {
    const drafts = {
      operators: [
        { name: "ours", when: { studies: { atLeast: 2 } }, prototype: "We rate this as settled." },
      ],
    };
    const { json } = inFolder({ "sourcebound.json": JSON.stringify({ version: 1, drafts }) });
    assert.match(json("old.studies.json").markdown, /We rate this as settled \[1, 2\]\./);
  });

  const refusals: Record<string, [args: string[], cause: RegExp, files?: Files]> = {
    "no files": [[], /name the files/],
    "a missing file": [["gone.ris"], /gone\.ris: no such file/],
    "an empty topic": [["old.studies.json", "--about", " "], /--about needs a name/],
    "writing over a file": [
      ["old.studies.json", "--output", "mine.md"],
      /mine\.md exists/,
      { "mine.md": "Mine." },
    ],
    "a summary with no studies": [
      ["--update", "mine.md"],
      /linked to no studies/,
      { "mine.md": "Mine." },
    ],
    "a bad setting": [
      ["old.studies.json"],
      /drafts: minStudies/,
      { "sourcebound.json": '{"version": 1, "drafts": {"minStudies": 0}}' },
    ],
  };
  for (const [what, [args, cause, files]] of Object.entries(refusals)) {
    it(`refuses ${what}`, () => {
      const { status, stdout, stderr } = inFolder(files).run("draft", ...args);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, cause);
    });
  }

  describe("with abstracts", () => {
    it("drafts the bundled example, finds it clean, and updates it", () => {
      const { run, json } = inFolder();
      const { bullets } = json(join(PROJECT, "examples/garlic.ris"), "--output", "a.md");
      const operatorOn = (outcome: string, some = bullets) =>
        some.find(({ text }) => text.includes(outcome))?.operator;
      assert.deepEqual(
        [operatorOn("systolic blood pressure"), operatorOn("cholesterol")],
        ["contradiction", "agreement"],
      );
      assert.equal(run("check", "a.md").status, 0);
      assert.equal(
        operatorOn(
          "cholesterol",
          json(join(PROJECT, "examples/garlic-new.ris"), "--update", "a.md").bullets,
        ),
        "contradiction",
      );
    });

    it("counts a person's uncited claim as one side", () => {
      const old = "My notes.\n\nGarlic lowers total cholesterol. I cook with it daily.\n";
      const { bullets, markdown } = inFolder({ "mine.md": old }).json(
        join(PROJECT, "examples/garlic-new.ris"),
        "--update",
        "mine.md",
      );
      assert.equal(bullets[0]?.operator, "contradiction");
      assert.match(
        markdown,
        /^My notes\.\n\nGarlic lowers total cholesterol\. .* \[1\].*\. I cook with it daily\.\n/,
      );
    });
  });
});
