import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import {
  accept,
  ACCEPTED_NAME,
  readAcceptances,
  unaccept,
} from "../../src/workspace/accepted-file";
import { temporaryFolder } from "../harness/folders";

const SEATS = { text: "430", sentence: "It has 430 seats." };
const YEAR = { text: "1989", sentence: "It opened in 1989." };

describe(ACCEPTED_NAME, () => {
  it("keeps quick changes at the workspace's root, for that summary alone", async () => {
    const root = temporaryFolder({ "news/a.md": "" });
    const summary = join(root, "news/a.md");
    await Promise.all([SEATS, YEAR, SEATS].map((each) => accept(summary, each, root)));
    assert.deepEqual(JSON.parse(readFileSync(join(root, ACCEPTED_NAME), "utf8")), {
      version: 1,
      summaries: { "news/a.md": [SEATS, YEAR] },
    });
    assert.deepEqual(await readAcceptances(join(root, "news/b.md")), []);
    await unaccept(summary, SEATS);
    assert.deepEqual(await readAcceptances(summary), [YEAR]);
  });

  it("starts beside sourcebound.json, but never outside the workspace", async () => {
    const top = temporaryFolder({ "sourcebound.json": "{}", "root/a.md": "" });
    await accept(join(top, "root/a.md"), SEATS);
    await accept(join(top, "root/a.md"), YEAR, join(top, "root"));
    assert.ok([top, join(top, "root")].every((folder) => existsSync(join(folder, ACCEPTED_NAME))));
    assert.deepEqual(await readAcceptances(join(top, "root/a.md")), [YEAR, SEATS]);
  });

  it("is neither read nor changed above the folders of a workspace that is not trusted", async () => {
    const top = temporaryFolder({ "root/a.md": "" });
    const [root, summary] = [join(top, "root"), join(top, "root/a.md")];
    await accept(summary, SEATS, top);
    await accept(summary, YEAR, root, [root]);
    assert.deepEqual(await readAcceptances(summary, [root]), [YEAR]);
    await unaccept(summary, SEATS, [root]);
    assert.deepEqual(await readAcceptances(summary), [YEAR, SEATS]);
    await assert.rejects(accept(join(top, "b.md"), YEAR, undefined, [root]), /not trusted/);
  });

  it("keeps its byte order mark and line ends", async () => {
    const root = temporaryFolder({ [ACCEPTED_NAME]: '\uFEFF{"version": 1, "summaries": {}}\r\n' });
    await accept(join(root, "a.md"), SEATS);
    assert.match(readFileSync(join(root, ACCEPTED_NAME), "utf8"), /^\uFEFF(?:.+\r\n){3,}$/);
  });

  it("knows a summary however the accents of its name are encoded", async () => {
    const root = temporaryFolder();
    await accept(join(root, "cafe\u0301.md"), SEATS);
    assert.deepEqual(await readAcceptances(join(root, "caf\u00E9.md")), [SEATS]);
  });

  it("is neither read nor written through a link that leads out of its folder", async () => {
    const text = '{"version": 1, "summaries": {}}';
    const top = temporaryFolder({ "other.json": text, "work/a.md": "" });
    const summary = join(top, "work/a.md");
    symlinkSync(join(top, "other.json"), join(top, "work", ACCEPTED_NAME));
    await assert.rejects(readAcceptances(summary), /a link to a file outside/);
    await assert.rejects(accept(summary, SEATS), /a link to a file outside/);
    assert.equal(readFileSync(join(top, "other.json"), "utf8"), text);
  });

  for (const [text, cause] of [
    ['{ "version": 2, "summaries": {} }', /reads version 1/],
    ["<<<<<<< HEAD", /not valid JSON/],
  ] as const) {
    it(`is not overwritten when it cannot be read: ${cause.source}`, async () => {
      const root = temporaryFolder({ [ACCEPTED_NAME]: text });
      await assert.rejects(accept(join(root, "a.md"), SEATS), cause);
      assert.equal(readFileSync(join(root, ACCEPTED_NAME), "utf8"), text);
    });
  }
});
