import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { findSummaries } from "../../src/workspace/find-summaries";
import { temporaryFolder } from "../harness/folders";

describe("findSummaries", () => {
  it("finds a summary in another encoding, so that it is not passed over as clean", async () => {
    const folder = temporaryFolder({ "notes.txt": "The café shut." });
    writeFileSync(join(folder, "a.md"), "---\nsources: notes.txt\n---\nThe café shut.", "latin1");
    assert.deepEqual(
      (await findSummaries(folder)).map((path) => basename(path)),
      ["a.md"],
    );
  });
});
