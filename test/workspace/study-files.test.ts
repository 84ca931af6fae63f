import assert from "node:assert/strict";
import { mkdirSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { OUTSIDE } from "../../src/workspace/confine";
import { readStudyFiles } from "../../src/workspace/study-files";
import { temporaryFolder, writeFiles } from "../harness/folders";

describe("study files", () => {
  let folder: string;
  beforeEach(() => (folder = join(temporaryFolder(), "studies [1]")));

  const write = (name: string): string =>
    join(writeFiles(folder, { [name]: `{"id": "${name}", "text": "Tea helped."}` }), name);

  it("reads a folder's studies in order, once each, and nothing else in it", async () => {
    for (const name of ["b.JSONL", "a/c.txt", "README.md", ".git/d.txt", "e.png", "f.studies.json"])
      write(name);
    const { records, problems } = await readStudyFiles([folder, join(folder, "b.JSONL")]);
    assert.deepEqual([records.map(({ id }) => id), problems], [["a/c.txt", "b.JSONL"], []]);
  });

  it("names a missing file, an empty folder and a file that is too large, and reads the rest", async () => {
    mkdirSync(join(folder, "empty"), { recursive: true });
    truncateSync(write("huge.ris"), 301 * 2 ** 20);
    const paths = ["gone.ris", "empty", "huge.ris"].map((name) => join(folder, name));
    const { records, problems } = await readStudyFiles([...paths, write("good.jsonl")]);
    assert.equal(records.length, 1);
    assert.deepEqual(
      problems.map(({ file, message }) => `${basename(file)}: ${message}`),
      [
        "gone.ris: no such file",
        "empty: the folder holds no study files",
        "huge.ris: too large (the limit is 300 MB)",
      ],
    );
  });

  it("does not list a folder outside a workspace that is not trusted", async () => {
    write("private.ris");
    assert.deepEqual(await readStudyFiles([folder], undefined, [temporaryFolder()]), {
      records: [],
      problems: [{ file: folder, message: OUTSIDE }],
    });
  });

  it("stops when cancelled", () =>
    assert.rejects(readStudyFiles([write("a.jsonl")], AbortSignal.abort()), {
      name: "AbortError",
    }));
});
