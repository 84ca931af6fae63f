import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import * as vscode from "vscode";
import { eventually } from "../harness/eventually";
import { temporaryFolder, type Files } from "../harness/folders";
import { closeEditors, replace, show } from "../harness/workspace";
import {
  executeCommand,
  expectStatus,
  expectUnderlined,
  onDisk,
  open,
  PAIR,
  quickFix,
  RIGHT,
  setSetting,
  SOURCE,
  statusText,
  WRONG,
} from "./checking-steps";

describe("checking in VS Code", () => {
  afterEach(closeEditors);

  const config = '{ "version": 1, "summaries": { "briefs/*.txt": "notes/*.txt" } }';
  const pairings: Record<string, Files> = {
    "report.source.*": PAIR,
    "report.*": { "Q3 [final].summary.txt": WRONG, "Q3 [final].md": SOURCE },
    "sources/": { "summary.md": WRONG, "sources/a.txt": SOURCE },
    "front matter": { "a.md": `---\nsources: b.txt\n---\n\n${WRONG}`, "b.txt": SOURCE },
    "sourcebound.json": {
      "briefs/a.txt": WRONG,
      "notes/b.txt": SOURCE,
      "sourcebound.json": config,
    },
  };
  for (const [way, files] of Object.entries(pairings)) {
    it(`pairs by ${way}`, async () => {
      await expectUnderlined((await open(files)).document, ["72"]);
      await expectStatus(/1 finding/);
    });
  }

  it("links a Markdown summary in its front matter", async () => {
    const { uri, document } = await open({
      "a.md": `---\ntitle: A\n---\n${WRONG}`,
      "b.txt": SOURCE,
    });
    await executeCommand("sourcebound.linkSources", undefined, [uri("b.txt")]);
    assert.equal(document.getText(), `---\ntitle: A\nsources:\n  - b.txt\n---\n${WRONG}`);
    await expectUnderlined(document, ["72"]);
  });

  it("links plain text in the nearest sourcebound.json", async () => {
    const { uri, document } = await open({
      "a.txt": WRONG,
      "b.txt": SOURCE,
      "sourcebound.json": config,
    });
    await executeCommand("sourcebound.linkSources", undefined, [uri("b.txt")]);
    await expectUnderlined(document, ["72"]);
    assert.deepEqual(JSON.parse(readFileSync(uri("sourcebound.json").fsPath, "utf8")).summaries, {
      "briefs/*.txt": "notes/*.txt",
      "a.txt": ["b.txt"],
    });
  });

  it("links plain text outside any workspace in a new sourcebound.json", async () => {
    const folder = vscode.Uri.file(temporaryFolder({ "a.txt": WRONG, "b.txt": SOURCE }));
    const source = vscode.Uri.joinPath(folder, "b.txt");
    const document = await show(vscode.Uri.joinPath(folder, "a.txt"));
    await executeCommand("sourcebound.linkSources", undefined, [source]);
    await expectUnderlined(document, ["72"]);
    await onDisk(
      () => writeFileSync(source.fsPath, WRONG),
      () => assert.match(statusText()!, /clean/),
    );
  });

  it("applies the best quick fix, and is then clean", async () => {
    const { document } = await open(PAIR);
    const { place, apply } = await quickFix(document, "72", 'Change "72" to "27"');
    assert.equal(place, 0);
    await apply();
    assert.equal(document.getText(), RIGHT);
    await expectStatus(/clean \(against .*report\.source\.txt/);
    await expectUnderlined(document, []);
  });

  it("underlines a wrong name", async () => {
    const { document } = await open({
      "r.summary.md": "The inspection was led by Walter Okafor.",
      "r.source.txt": "The bridge was inspected in March. The inspection was led by Priya Raman.",
    });
    await expectUnderlined(document, ["Walter Okafor"]);
  });

  it("fixes all by command", async () => {
    const { document } = await open(PAIR);
    await expectStatus(/1 finding/);
    await executeCommand("sourcebound.fixAll");
    assert.equal(document.getText(), RIGHT);
  });

  it("fixes all on save, in what was just typed", async () => {
    await setSetting("editor.codeActionsOnSave", { "source.fixAll.sourcebound": "always" });
    try {
      // A save waits less long than a first reading may take, so the sentence is read beforehand.
      const { document } = await open(PAIR);
      await expectUnderlined(document, ["72"]);
      await replace(document, "72", "27");
      await expectStatus(/clean/);
      // On a busy machine, a save goes ahead without its fixes.
      await eventually(async () => {
        await replace(document, document.getText(), `\n${document.getText().replace("27", "72")}`);
        await executeCommand("workbench.action.files.save");
        assert.equal(readFileSync(document.fileName, "utf8").trimStart(), RIGHT);
      });
      await eventually(() => assert.equal(document.isDirty, false));
    } finally {
      await setSetting("editor.codeActionsOnSave", undefined);
    }
  });

  it("follows a source as it is edited", async () => {
    const { uri, document } = await open(PAIR);
    await expectUnderlined(document, ["72"]);
    await replace(await show(uri("report.source.txt")), "27", "72");
    await expectUnderlined(document, []);
  });

  it("says that there is no source, until one appears on disk", async () => {
    const { uri, document } = await open({ "report.summary.md": WRONG });
    await expectStatus(/not checked.*no source/);
    const source = uri("report.txt").fsPath;
    await onDisk(
      () => writeFileSync(source, SOURCE),
      () => assert.doesNotMatch(statusText()!, /no source/),
      () => rmSync(source),
    );
    await expectUnderlined(document, ["72"]);
  });
});
