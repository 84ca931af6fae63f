import assert from "node:assert/strict";
import { join } from "node:path";
import { InputError } from "../../src/core/input-error";
import { readText } from "../../src/workspace/text-file";
import { temporaryFolder, type Files } from "../harness/folders";

describe("readText", () => {
  it("keeps a byte order mark, line ends and emoji", async () => {
    const text = "\uFEFFCafé 🌉\r\nTwo\n";
    assert.equal(await readText(join(temporaryFolder({ "a.txt": text }), "a.txt")), text);
  });

  const refused: [string, () => Files, RegExp][] = [
    ["missing.txt", () => ({}), /no such file/],
    ["folder", () => ({ "folder/a.txt": "" }), /folder, not a file/],
    ["image.txt", () => ({ "image.txt": Buffer.from([137, 80, 0, 71]) }), /binary/],
    ["wide.txt", () => ({ "wide.txt": Buffer.from("\uFEFFText", "utf16le") }), /UTF-16/],
    ["latin.txt", () => ({ "latin.txt": Buffer.from("Café.", "latin1") }), /not UTF-8/],
    ["paper.PDF", () => ({ "paper.PDF": "%PDF-1.4 all in ASCII" }), /PDF and Word/],
    ["huge.txt", () => ({ "huge.txt": Buffer.alloc(20 * 2 ** 20 + 1, "a") }), /20 MB/],
  ];
  for (const [name, files, cause] of refused) {
    it(`refuses ${name} in one line, with its path`, async () => {
      const path = join(temporaryFolder(files()), name);
      const error = await readText(path).catch((error: unknown) => error);
      assert.ok(error instanceof InputError);
      assert.ok(error.message.startsWith(path) && !error.message.includes("\n"));
      assert.match(error.message, cause);
    });
  }
});
