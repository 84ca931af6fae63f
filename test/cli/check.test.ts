import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, temporaryFolder, type Files } from "../harness/folders";
import { RIGHT, runCheck as run, SOURCE, WRONG } from "./run-check";

describe("sourcebound check", function () {
  this.timeout(60_000);

  it("prints findings as a compiler does, and exits with 1", () => {
    const { status, stdout, stderr } = run(
      { "a.summary.md": `# Ferry\n\n${WRONG}\n`, "a.source.txt": SOURCE },
      "a.summary.md",
    );
    assert.deepEqual(stdout.split("\n"), [
      'a.summary.md:3:19: warning: The source says "340 passengers", not "430". [contradicted]',
      "  a.source.txt:2:1: evidence: It carries 340 passengers on each crossing.",
      '  fix (preferred): "430" -> "340"',
      "a.summary.md: 1 finding",
      "",
    ]);
    assert.deepEqual([status, stderr], [1, ""]);
  });

  it("prints JSON, takes several sources, and exits with 0 when clean", () => {
    const files = { "n.txt": RIGHT, "one.txt": "Fares are low.", "two.txt": SOURCE };
    const { status, stdout } = run(
      files,
      "n.txt",
      "--source",
      "one.txt",
      "--source",
      "two.txt",
      "--format",
      "json",
    );
    const span = { start: 0, end: RIGHT.length, text: RIGHT };
    const evidence = [{ ...span, source: "two.txt" }];
    const sentences = [{ ...span, verdict: "supported", risk: 0, evidence }];
    assert.deepEqual(JSON.parse(stdout), {
      results: [{ id: "n.txt", risk: 0, findings: [], fixed: RIGHT, sentences, accepted: [] }],
    });
    assert.equal(status, 0);
  });

  it("fixes a file, keeping its byte order mark and line ends", () => {
    const text = `\uFEFF${RIGHT}\r\n\r\n${WRONG}\r\n`;
    const { status, stdout, read } = run(
      { "a.summary.md": text, "a.source.txt": SOURCE },
      "a.summary.md",
      "--fix",
    );
    assert.equal(read("a.summary.md"), text.replace("430", "340"));
    assert.deepEqual([status, stdout], [0, "a.summary.md: 1 fix applied, no findings\n"]);
  });

  it("checks the other files when one is missing", () => {
    const { status, stdout } = run(
      { "a.summary.md": WRONG, "a.source.txt": SOURCE },
      "gone.md",
      "a.summary.md",
    );
    assert.match(stdout, /1 finding/);
    assert.equal(status, 2);
  });

  const tree = {
    "a.summary.md": WRONG,
    "a.source.txt": SOURCE,
    "README.md": "The ferry is blue.",
    "deep/linked.md": `---\nsources: ../a.source.txt\n---\n${RIGHT}`,
    "node_modules/x/b.summary.md": WRONG,
  };
  const verdicts = (stdout: string) => stdout.split("\n").filter((line) => /findings?$/.test(line));

  it("checks the summaries in a folder, once each, and no other file", () => {
    const { status, stdout, stderr } = run(tree, ".", "a.summary.md");
    assert.deepEqual(verdicts(stdout), [
      "a.summary.md: 1 finding",
      `${join("deep", "linked.md")}: no findings`,
    ]);
    assert.deepEqual([status, stderr], [1, ""]);
  });

  it("expands a glob itself", () =>
    assert.deepEqual(verdicts(run(tree, "d*/**/*.md").stdout), [
      `${join("deep", "linked.md")}: no findings`,
    ]));

  it("names a summary in a folder that has lost its source", () => {
    const { status, stderr } = run({ ...tree, "lost.summary.md": RIGHT }, ".");
    assert.match(stderr, /lost\.summary\.md: no source found/);
    assert.equal(status, 2);
  });

  it("honours an accepted finding, and does not fix it", () => {
    const summaries = { "news/a.summary.md": [{ text: "430", sentence: WRONG }] };
    const { status, stdout, read } = run(
      {
        "news/a.summary.md": WRONG,
        "news/a.source.txt": SOURCE,
        ".sourcebound-accepted.json": JSON.stringify({ version: 1, summaries }),
      },
      "news/a.summary.md",
      "--fix",
    );
    assert.deepEqual([status, stdout], [0, "news/a.summary.md: no findings, 1 accepted\n"]);
    assert.equal(read("news/a.summary.md"), WRONG);
  });

  const pair = ["s.md", "--source", "t.txt"];
  const errors: [Files, string[], RegExp][] = [
    [{}, [], /either summary files or --batch/],
    [{}, ["--nonsense"], /unknown option/],
    [{}, ["s.md"], /s\.md: no such file/],
    [{ "s.md": RIGHT }, ["s.md"], /no source found/],
    [{ "s.md": RIGHT }, pair, /t\.txt: no such file/],
    [{ "s.md": "", "t.txt": SOURCE }, pair, /s\.md: The summary is empty/],
    [{ "s.md": RIGHT, "t.txt": "" }, pair, /t\.txt: the file is empty/],
    [{ "s.md": RIGHT, "t.txt": new Uint8Array([137, 80, 0, 1]) }, pair, /t\.txt: a binary/],
    [{ "notes/a.md": RIGHT }, ["notes"], /notes: holds no summary/],
    [{ "s.md": WRONG, "t.txt": SOURCE }, [...pair, "--models", "none"], /model would not load/],
    [{}, [...pair, "--threads", "many"], /whole number/],
    [{}, ["--batch", "b.jsonl", "--format", "sarif"], /JSON Lines, not SARIF/],
    [{}, ["--batch", "b.jsonl"], /b\.jsonl: no such file/],
    [{ "b.jsonl": "\n" }, ["--batch", "b.jsonl"], /b\.jsonl: the file is empty/],
    [{ "b.jsonl": new Uint8Array([137, 80, 0, 1]) }, ["--batch", "b.jsonl"], /b\.jsonl: a binary/],
  ];
  for (const [files, args, cause] of errors) {
    it(`exits with 2 and one line: ${cause.source}`, () => {
      const { status, stderr } = run(files, ...args);
      assert.match(stderr, cause);
      assert.deepEqual([status, stderr.trim().split("\n").length], [2, 1]);
    });
  }

  it("refuses a batch row that is not UTF-8, and keeps a line separator inside a row", () => {
    const row = (source: string) => `${JSON.stringify({ source, summary: RIGHT })}\n`;
    const rows = [Buffer.from(row(`${SOURCE}£`), "latin1"), Buffer.from(row(`${SOURCE}\u2028£`))];
    const { stdout } = run({ "b.jsonl": Buffer.concat(rows) }, "--batch", "b.jsonl");
    assert.match(stdout, /^\{"id":"1","error":"not UTF-8.*\n\{"id":"2","risk":0,.*\n$/);
  });

  it("answers the rows before an endless one, and stops there in little memory", () => {
    const row = JSON.stringify({ source: SOURCE, summary: WRONG });
    const cwd = temporaryFolder({ "b.jsonl": `${row}\n${row}\n` });
    truncateSync(join(cwd, "b.jsonl"), 2 ** 30);
    const args = [
      "--max-old-space-size=256",
      join(PROJECT, "dist/cli.js"),
      "check",
      "--batch",
      "b.jsonl",
    ];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
    assert.equal(stderr, "sourcebound: b.jsonl: a row is too large (the limit is 20 MB)\n");
    assert.deepEqual([status, stdout.trim().split("\n").length], [2, 2]);
  });

  it("answers every batch row in order, past a broken one", () => {
    const row = (id: string, summary?: string) => JSON.stringify({ id, source: SOURCE, summary });
    const german = "Die Fähre befördert bei jeder Überfahrt dreihundert Fahrgäste.";
    const lines = [
      "\uFEFF" + row("a", WRONG),
      "",
      "{oops",
      row("c"),
      row("d", RIGHT),
      row("e", german),
    ];
    const { status, stdout, stderr } = run({ "b.jsonl": lines.join("\r\n") }, "--batch", "b.jsonl");
    const results = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.deepEqual(
      results.map(({ id, error, findings }) => [
        id,
        error ?? findings.map((f) => f.message).join(),
      ]),
      [
        ["a", 'The source says "340 passengers", not "430".'],
        ["3", "The row is not valid JSON."],
        ["c", 'The row has no "summary" text.'],
        ["d", ""],
        ["e", "Not checked: The summary is not in English."],
      ],
    );
    assert.match(stderr, /b\.jsonl:3: .*\n.*b\.jsonl:4: /);
    assert.equal(status, 2);
  });
});
