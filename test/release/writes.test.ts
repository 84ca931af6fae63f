import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { printTable } from "../../src/formats/table/json";
import { SOURCE, WRONG } from "../cli/run-check";
import { study, tableOf } from "../core/studies/table/invented";
import { PROJECT, temporaryFolder } from "../harness/folders";

const CLI = join(PROJECT, "dist/cli.js");
/** Takes a file past the limit of one block. */
const PADDING = "Padding. ".repeat(400);
const TABLE = printTable(
  tableOf(study("a", [["[garlic] lowered {blood pressure}.", "decrease"], PADDING])),
);

const HELPERS = {
  "vscode.js":
    "exports.Uri = { joinPath() {} }; exports.workspace = { fs: { createDirectory() {} } };",
  // With no handler for this signal, the system kills a process in the write that passes the limit.
  "die.cjs": `
    const on = process.on;
    process.on("SIGXFSZ", Boolean).off("SIGXFSZ", Boolean);
    process.on = (name, listener) => name === "SIGXFSZ" ? process : on.call(process, name, listener);`,
};

interface Writer {
  readonly file: string;
  readonly old: string;
  readonly others: Record<string, string>;
  readonly args: (helpers: string) => string[];
  /** Only the new text has this. */
  readonly written: RegExp;
}

const WRITERS: Record<string, Writer> = {
  "check --fix": {
    file: "a.summary.md",
    old: `${WRONG}\n\n<!-- ${PADDING} -->\n`,
    others: { "a.source.txt": SOURCE },
    args: () => [CLI, "check", "a.summary.md", "--fix"],
    written: /340 passengers/,
  },
  "draft --output": {
    file: "a.md",
    old: `Garlic raised blood pressure.\n\n<!-- ${PADDING} -->\n`,
    others: { "a.studies.json": TABLE },
    args: () => [CLI, "draft", "a.studies.json", "--update", "a.md", "--output", "a.md"],
    written: /Invented study a/,
  },
  "saving a table": {
    file: "a.studies.json",
    old: TABLE,
    others: {},
    args: (helpers) => [join(helpers, "save-table.js"), "a.studies.json"],
    written: /It was brief/,
  },
};

(process.platform === "win32" ? describe.skip : describe)("writing a file", () => {
  let helpers: string;
  before(() => {
    helpers = temporaryFolder(HELPERS);
    buildSync({
      entryPoints: [join(__dirname, "save-table.ts")],
      outdir: helpers,
      bundle: true,
      platform: "node",
      alias: { vscode: join(helpers, "vscode.js") },
      logLevel: "error",
    });
  });

  for (const [name, { file, old, others, args, written }] of Object.entries(WRITERS)) {
    const files = { ...others, [file]: old };

    it(`${name} on a full disk says so, and changes nothing`, () => {
      const folder = temporaryFolder(files);
      const { status, stderr } = withOneBlockFree(folder, args(helpers));
      assert.deepEqual(filesIn(folder), files);
      assert.ok(stderr.endsWith(`sourcebound: ${file}: not saved: file too large\n`), stderr);
      assert.equal(status, 2);
    });

    it(`${name}, killed midway, leaves the old file whole`, () => {
      const folder = temporaryFolder(files);
      const { signal } = withOneBlockFree(folder, [
        "-r",
        join(helpers, "die.cjs"),
        ...args(helpers),
      ]);
      assert.equal(signal, "SIGXFSZ");
      assert.equal(filesIn(folder)[file], old);
    });

    it(`${name} keeps a symbolic link, and the file's mode`, () => {
      const cwd = temporaryFolder(files);
      const [link, target] = [join(cwd, file), join(temporaryFolder(), file)];
      renameSync(link, target);
      symlinkSync(target, link);
      chmodSync(target, 0o660);
      const { stderr } = spawnSync(process.execPath, args(helpers), { cwd, encoding: "utf8" });
      assert.match(readFileSync(target, "utf8"), written, stderr);
      assert.ok(lstatSync(link).isSymbolicLink());
      assert.equal(statSync(target).mode & 0o777, 0o660);
    });
  }

  it("a full disk leaves no half entry in a bibliography, and no draft", () => {
    const long = study("a", [["[garlic] lowered {blood pressure}.", "decrease"]], {
      title: PADDING,
    });
    const files = {
      "a.studies.json": printTable(tableOf(long)),
      "a.references.bib": "@book{mine,}\n",
    };
    const folder = temporaryFolder(files);
    const args = [CLI, "draft", "a.studies.json", "--citations", "pandoc", "--output", "a.md"];
    const { stderr } = withOneBlockFree(folder, args);
    assert.deepEqual(filesIn(folder), files);
    assert.match(stderr, /a\.references\.bib: not saved/);
  });
});

/** As on a disk that fills up, a write is first cut short, and the next one fails. */
function withOneBlockFree(cwd: string, args: string[]) {
  const limited = ["-c", 'ulimit -c 0; ulimit -f 1; exec "$@"', "sh", process.execPath, ...args];
  return spawnSync("sh", limited, { cwd, encoding: "utf8" });
}

function filesIn(folder: string): Record<string, string> {
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
}
