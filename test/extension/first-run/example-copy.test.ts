import assert from "node:assert/strict";
import { chmodSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exampleCopy } from "../../../src/extension/first-run/example-copy";
import { temporaryFolder } from "../../harness/folders";

describe("a copy of the example", () => {
  it("is writable, keeps the writer's changes, and can be started afresh", async () => {
    const originals = temporaryFolder({ "a.md": "A", "b.txt": "B" });
    chmodSync(join(originals, "a.md"), 0o444);
    const home = join(temporaryFolder(), "storage");
    const copy = (fresh?: boolean) => exampleCopy(originals, ["a.md", "b.txt"], home, fresh);
    const read = (folder: string) =>
      ["a.md", "b.txt"].map((name) => readFileSync(join(folder, name), "utf8"));

    const { folder, edited } = await copy();
    assert.equal(edited, false);
    assert.ok(statSync(join(folder, "a.md")).mode & 0o200);
    writeFileSync(join(folder, "a.md"), "Mine");
    rmSync(join(folder, "b.txt"));
    assert.deepEqual(await copy(), { folder, edited: true });

    const fresh = await copy(true);
    assert.deepEqual(
      [read(folder), read(fresh.folder)],
      [
        ["Mine", "B"],
        ["A", "B"],
      ],
    );
    assert.deepEqual(await copy(), { folder: fresh.folder, edited: false });
  });
});
